// Cards, places and chances as the coach says them.
import type { Seat } from '../../../engine/core/contract.ts';
import { at } from '../../../engine/core/lists.ts';
import { type CardId, cardOf, monsterOf, roomOf } from '../../../engine/quest/cards.ts';
import type { Board, Cell, Monster, RoomId } from '../../../engine/quest/types.ts';

const LIST = new Intl.ListFormat('en-GB');

export const list = (parts: readonly (string | false)[]): string => LIST.format(parts.filter((part) => part !== false));
export const count = (amount: number, thing: string): string => `${amount} ${thing}${amount === 1 ? '' : 's'}`;
export const who = (seat: Seat): string => `{${seat}}`;
export const nameOf = (card: CardId): string => cardOf(card).name;
export const foesText = (foes: readonly Monster[]): string => list(foes.map(({ kind }) => monsterOf(kind).name));
export const roomName = ({ rooms }: Board, id: RoomId): string => roomOf(at(rooms, id).kind).name;

export const goods = (cards: readonly CardId[], gold = 0): string =>
  list([...cards.map(nameOf), gold > 0 && `${gold} gold`]) || 'nothing';

/** Only what is certain is rounded to 0 or 100. */
export function percent(chance: number): string {
  const rounded = Math.round(100 * chance);
  return `${chance > 0 && chance < 1 ? Math.min(99, Math.max(1, rounded)) : rounded}%`;
}

/** Such as "north", or "2 north and 1 east". */
export function bearing(from: Cell, to: Cell): string {
  const legs = [
    { rooms: Math.abs(to.y - from.y), way: to.y < from.y ? 'north' : 'south' },
    { rooms: Math.abs(to.x - from.x), way: to.x < from.x ? 'west' : 'east' },
  ].filter(({ rooms }) => rooms > 0);
  return list(legs.map(({ rooms, way }) => (legs.length === 1 && rooms === 1 ? way : `${rooms} ${way}`)));
}
