import type { Seat } from '../core/contract.ts';
import { without } from '../core/lists.ts';
import { MONSTER_DECK, type MonsterId } from './cards.ts';
import type { Encounter, WelcomeView } from './types.ts';

/** The monsters whose place this viewer does not know. */
export function unseenMonsters(view: WelcomeView): MonsterId[] {
  const swap = view.encounters.findIndex(({ result }) => result === 'swapped');
  const swappedIn = swap < 0 ? null : (view.encounters[swap + 1]?.monster ?? view.facing);
  const seen = [...view.bids.map((bid) => bid.monster), view.drawn, swappedIn];
  return without(
    MONSTER_DECK,
    seen.filter((monster) => monster !== null),
  );
}

export interface DungeonCard {
  /** Null while the viewer has not seen it. */
  readonly monster: MonsterId | null;
  /** Who added it; null for a polymorph's replacement. */
  readonly by: Seat | null;
  /** How it was settled, if it has been. */
  readonly encounter: Encounter | null;
  readonly facing: boolean;
}

/** A round's dungeon in the order met, with a polymorph's replacement after the card that it replaced. */
export function dungeonOf(
  round: Pick<WelcomeView, 'bids' | 'encounters'> & { facing?: MonsterId | null },
): DungeonCard[] {
  const { bids, encounters, facing = null } = round;
  const cards: Pick<DungeonCard, 'monster' | 'by'>[] = bids
    .filter(({ did }) => did === 'add')
    .map(({ monster, seat }) => ({ monster, by: seat }))
    .reverse();
  const swap = encounters.findIndex(({ result }) => result === 'swapped');
  if (swap >= 0) cards.splice(swap + 1, 0, { monster: encounters[swap + 1]?.monster ?? facing, by: null });
  return cards.map((card, index) => ({
    ...card,
    encounter: encounters[index] ?? null,
    facing: facing !== null && index === encounters.length,
  }));
}
