// What a card or an ability does to a face-up dungeon card. These are pure, so that rules, tables and bots share them.
import { without } from '../core/lists.ts';
import { dungeonCard } from './dungeon-cards.ts';
import type { Face } from './hero-cards.ts';
import type { Facing } from './types.ts';

/** A card's face, or a hero's ability. */
export type Power = Omit<Face, 'name'>;

export const isEvent = ({ id }: Facing): boolean => dungeonCard(id).type === 'event';

/** How many symbols are still to find. */
export const missing = ({ owed, wilds }: Facing): number => owed.length - wilds;

export function beats({ beats: type }: Power, { id }: Facing): boolean {
  return type === 'anything' || type === dungeonCard(id).type;
}

export function pays({ pays: symbols, wild }: Power, facing: Facing): boolean {
  return wild ? facing.owed.length > 0 : (symbols?.some((sign) => facing.owed.includes(sign)) ?? false);
}

/** Surplus is lost. */
export const afterPaying = ({ pays: symbols = [], wild }: Power, { id, owed, wilds }: Facing): Facing => ({
  id,
  owed: without(owed, symbols),
  wilds: wild ? wilds + 1 : wilds,
});

export const helps = (face: Power, facing: Facing): boolean => beats(face, facing) || pays(face, facing);

/** It neither pays nor beats, so it may be used on any card but an event, even to no effect. */
export const isSupport = (face: Power): boolean => !face.beats && !face.pays && !face.wild;

/** Whether the rules allow this card or ability on that dungeon card. */
export function worksOn(face: Power, facing: Facing): boolean {
  return isSupport(face) ? !isEvent(facing) : helps(face, facing);
}
