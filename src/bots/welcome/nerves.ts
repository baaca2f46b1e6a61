// The ways in which a bidder may decide to pass.
import { outlook } from './kits.ts';
import { sizeOf, weightOf } from './piles.ts';
import { ownCards, type Sketch } from './sketch.ts';

/** The chance that the seat to bid passes. It may read only what that seat knows. */
export type Nerve = (sketch: Sketch) => number;

/** One way of playing, and how common it is taken to be before any evidence. */
export interface Habit<Way> {
  readonly way: Way;
  readonly prior: number;
}

/** Shares a prior equally. */
export const family = <Way>(prior: number, ways: readonly Way[]): Habit<Way>[] =>
  ways.map((way) => ({ way, prior: prior / ways.length }));

/** From 0 to 1, and a half at 0. */
const ramp = (excess: number, width: number): number => Math.min(Math.max(0.5 + excess / width, 0), 1);

/** Passes when the run looks worse than this, give or take half the width. */
export const byChance =
  (caution: number, width: number): Nerve =>
  (sketch) =>
    ramp(caution - outlook(sketch.kit, ownCards(sketch), sizeOf(sketch.pile)), width);

const byPile =
  (cards: number): Nerve =>
  ({ pile }) =>
    sizeOf(pile) >= cards ? 1 : 0;

const byTurns =
  (turns: number): Nerve =>
  ({ draws, turn }) =>
    (draws[turn] ?? 0) >= turns ? 1 : 0;

const byPieces =
  (pieces: number): Nerve =>
  ({ kit }) =>
    kit.equipment.length <= pieces ? 1 : 0;

/** Counts 4 an unseen card, against HP and so much for each piece besides armour. */
const byCount =
  (help: number, margin: number, width: number): Nerve =>
  (sketch) => {
    const own = ownCards(sketch);
    let spare = sketch.kit.hp + margin - weightOf(own) - 4 * (sizeOf(sketch.pile) - sizeOf(own));
    for (const armour of sketch.kit.armour) if (armour === 0) spare += help;
    return ramp(0.5 - spare, width);
  };

export const byWhim =
  (chance: number): Nerve =>
  () =>
    chance;

export const NERVES: readonly Habit<Nerve>[] = [
  ...family(0.25, [byChance(0.36, 0.2)]),
  ...family(
    0.25,
    [0.15, 0.3, 0.45, 0.6, 0.75].map((caution) => byChance(caution, 0.35)),
  ),
  ...family(0.2, [2, 3, 4, 5, 6, 7, 8].map(byPile)),
  ...family(0.06, [1, 2, 3, 4, 5].map(byTurns)),
  ...family(0.02, [2, 3, 4].map(byPieces)),
  ...family(
    0.06,
    [0, 2, 3, 4].map((help) => byCount(help, 0, 1)),
  ),
  ...family(
    0.06,
    [-4, 0, 4].map((margin) => byCount(3, margin, 12)),
  ),
  ...family(0.06, [byWhim(0)]),
  ...family(0.04, [0.15, 0.5].map(byWhim)),
];
