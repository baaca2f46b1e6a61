// What a bidder's turns say about their habits, and about the cards that they drew: Bayes' rule, a turn at a time.
import { at } from '../../engine/core/lists.ts';
import { MONSTER_DECK } from '../../engine/welcome/cards.ts';
import type { Bid, Round, WelcomeView } from '../../engine/welcome/types.ts';
import { kitOf } from './kits.ts';
import { NERVES } from './nerves.ts';
import { KINDS, type Kind, kindOf } from './piles.ts';
import { opening, pass, place, placementOf, type Sketch } from './sketch.ts';
import { TASTES } from './tastes.ts';

/** How often anyone acts against their habit. It keeps one odd move from ruling a habit out. */
const SLIP = 0.03;

export interface Reading {
  /** The chance of each of `NERVES`, and of each of `TASTES`. */
  readonly nerves: readonly number[];
  readonly tastes: readonly number[];
  /** How likely the seat's latest turn was. */
  readonly fit: number;
  /** After its next turn, by the kind drawn. Imagined deals share most of these. */
  readonly next: Reading[];
}

const PASSED = KINDS;
const weights = new Float64Array(KINDS);

/** Scales to a sum of 1, and returns the sum before. */
function normalise(chances: number[]): number {
  let sum = 0;
  for (const chance of chances) sum += chance;
  for (let index = 0; index < chances.length; index++) chances[index] = (chances[index] ?? 0) / sum;
  return sum;
}

function afterTurn(reading: Reading, sketch: Sketch, bid: Bid, drawn: Kind): Reading {
  const passed = drawn === PASSED;
  const nerves = NERVES.map(({ way }, index) => {
    const chance = passed ? way(sketch) : 1 - way(sketch);
    return (reading.nerves[index] ?? 0) * (SLIP / 2 + (1 - SLIP) * chance);
  });
  if (passed) return { nerves, tastes: reading.tastes, fit: normalise(nerves), next: [] };
  const placement = placementOf(sketch, bid.equipment);
  const slip = SLIP / (sketch.kit.less.length + 1);
  const tastes = TASTES.map(({ way }, index) => {
    const sum = way(sketch, drawn, weights);
    return (reading.tastes[index] ?? 0) * (slip + ((1 - SLIP) * (weights[placement] ?? 0)) / sum);
  });
  return { nerves, tastes, fit: normalise(nerves) * normalise(tastes), next: [] };
}

/**
 * Plays bids onto a sketch, supposing that these kinds were drawn, and updates each seat's reading. Returns how likely
 * the turns were, leaving out those of the seat `own`.
 */
export function follow(
  sketch: Sketch,
  readings: Reading[],
  bids: readonly Bid[],
  drawn: readonly Kind[],
  own: WelcomeView['seat'],
): number {
  let fit = 1;
  let draws = 0;
  for (const bid of bids) {
    const { seat } = bid;
    const forced = draws === MONSTER_DECK.length;
    const kind = bid.did === 'pass' ? PASSED : (drawn[draws++] ?? 0);
    const before = readings[seat];
    sketch.turn = seat;
    if (before && seat !== own && !forced) {
      const reading = before.next[kind] ?? afterTurn(before, sketch, bid, kind);
      before.next[kind] = reading;
      readings[seat] = reading;
      fit *= reading.fit;
    }
    if (kind === PASSED) pass(sketch);
    else place(sketch, kind, placementOf(sketch, bid.equipment));
  }
  return fit;
}

/** The seats that took part in a round. The runner may have been left in without a turn. */
const seatsIn = ({ bids, runner }: Pick<Round, 'bids' | 'runner'>, view: WelcomeView): boolean[] =>
  view.players.map((_, seat) => seat === runner || bids.some((bid) => bid.seat === seat));

/** Each seat's habits, by the finished rounds, whose cards were all shown. */
export function habitsOf(view: WelcomeView): Reading[] {
  const readings = view.players.map(
    (): Reading => ({
      nerves: NERVES.map(({ prior }) => prior),
      tastes: TASTES.map(({ prior }) => prior),
      fit: 1,
      next: [],
    }),
  );
  for (const round of view.history) {
    const drawn = round.bids.flatMap(({ monster }) => (monster ? [kindOf(monster)] : []));
    const sketch = opening(kitOf(round.adventurer, view.options.equipment), seatsIn(round, view));
    follow(sketch, readings, round.bids, drawn, view.seat);
  }
  return readings;
}

/** The item that a number from 0 up to 1 falls on, when each is as wide as its chance. */
export function fallsOn<Item>(items: readonly Item[], chances: readonly number[], luck: number): Item {
  let left = luck;
  let index = 0;
  for (; index < items.length - 1; index++) {
    left -= chances[index] ?? 0;
    if (left < 0) break;
  }
  return at(items, index);
}
