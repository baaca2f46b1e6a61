// Whole ways that the rest of the bidding might go: a deal, the order of the deck, and a habit for each seat.
import type { Seat } from '../../engine/core/contract.ts';
import { at } from '../../engine/core/lists.ts';
import { subSeed } from '../../engine/core/random.ts';
import type { WelcomeView } from '../../engine/welcome/types.ts';
import { luck } from '../core/choose.ts';
import { dealsFor } from './deals.ts';
import { kitOf, runChance } from './kits.ts';
import { NERVES, type Nerve } from './nerves.ts';
import { KINDS, type Kind } from './piles.ts';
import { deal, poolOf } from './pool.ts';
import { fallsOn } from './reading.ts';
import { ADD, ownCards, type Placement, pass, place, type Sketch } from './sketch.ts';
import { TASTES, type Taste } from './tastes.ts';

export interface Manner {
  readonly nerve: Nerve;
  readonly taste: Taste;
}

export interface World {
  readonly sketch: Sketch;
  /** Top first. */
  readonly deck: readonly Kind[];
  readonly manners: readonly Manner[];
  readonly seed: number;
}

/** Likelier deals come up more often, and any stretch of the list is a fair sample. */
export function worldsFor(view: WelcomeView, count: number, seed: number): World[] {
  const deals = dealsFor(view, count, seed);
  const kit = kitOf(view.adventurer, view.options.equipment, view.equipment);
  for (const { sketch } of deals) Object.assign(sketch, { kit, turn: view.turn });
  const worlds: World[] = [];
  let index = 0;
  let reached = at(deals, 0).weight;
  while (worlds.length < count) {
    while (reached * count < worlds.length + 0.5 && index < deals.length - 1) reached += at(deals, ++index).weight;
    const { sketch, deck, readings } = at(deals, index);
    const own = subSeed(seed, worlds.length);
    const pool = poolOf(deck, own);
    const manners = readings.map(({ nerves, tastes }, seat) => ({
      nerve: fallsOn(NERVES, nerves, luck(own, -2 - 2 * seat)).way,
      taste: fallsOn(TASTES, tastes, luck(own, -3 - 2 * seat)).way,
    }));
    worlds.push({ sketch, deck: deck.map(() => deal(pool)), manners, seed: own });
  }
  return worlds.sort((a, b) => a.seed - b.seed);
}

const weights = new Float64Array(KINDS);

function placementBy(taste: Taste, sketch: Sketch, drawn: Kind, chance: number): Placement {
  let left = chance * taste(sketch, drawn, weights);
  for (let placement = sketch.kit.less.length; placement > ADD; placement--) {
    left -= weights[placement] ?? 0;
    if (left < 0) return placement;
  }
  return ADD;
}

interface Premise {
  /** A seat that follows `plan`, and not its habits. */
  readonly seat?: Seat;
  readonly plan?: Manner;
  /** A card that the seat to bid has already drawn. */
  readonly held?: Kind;
}

/** Plays a sketch until one seat is left, from the card at `top` of the world's deck. */
export function finishBidding(sketch: Sketch, world: World, top: number, { seat, plan, held }: Premise): void {
  let next = top;
  const holder = world.manners[sketch.turn];
  if (holder && held !== undefined) place(sketch, held, placementBy(holder.taste, sketch, held, luck(world.seed, 0)));
  for (let word = world.seed | 0; sketch.bidders > 1; ) {
    word = (Math.imul(word, 1664525) + 1013904223) | 0;
    const manner = sketch.turn === seat ? plan : world.manners[sketch.turn];
    const drawn = world.deck[next];
    // One word gives both of a turn's chances: its top bits, and those below.
    if (!manner || drawn === undefined || (word >>> 22) / 1024 < manner.nerve(sketch)) pass(sketch);
    else {
      place(sketch, drawn, placementBy(manner.taste, sketch, drawn, ((word >>> 12) & 1023) / 1024));
      next++;
    }
  }
}

/** The chance of the seat that a finished sketch has left to run. */
export const runnersChance = (sketch: Sketch): number => runChance(sketch.kit, ownCards(sketch), sketch.pile);
