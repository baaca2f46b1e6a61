// Bidding by search: try each choice in many imagined worlds, and play the bidding out in each.
import { subSeed } from '../../engine/core/random.ts';
import { welcomeRules } from '../../engine/welcome/rules.ts';
import type { WelcomeState } from '../../engine/welcome/state.ts';
import type { WelcomeAction, WelcomeView } from '../../engine/welcome/types.ts';
import { best, luck } from '../core/choose.ts';
import type { Assessed } from '../core/contract.ts';
import { survivable } from './estimate.ts';
import { knowledgeOf } from './knowledge.ts';
import { atTheDoor } from './naming.ts';
import { NORMAL, normalBids } from './normal.ts';
import { standingAfter } from './standing.ts';

/** Imagined actions for one decision. Late in the bidding play-outs are short, so it buys more worlds when it matters. */
const BUDGET = 2000;
const MAX_WORLDS = 200;
/** How many worlds the normal bot's opinion counts for. It steadies the early turns, when there are few. */
const TRUST = { bid: 5, place: 40 };
/** Dungeons sampled for each of an imagined bidder's estimates. */
const SAMPLES = 12;
/** An imagined rival's caution is drawn from this range, so that the search does not count on one kind of player. */
const CAUTION = { least: 0.2, most: 0.6 };

export function hardBids(view: WelcomeView, legal: readonly WelcomeAction[], seed: number): Assessed<WelcomeAction>[] {
  const trust = view.phase === 'bid' ? TRUST.bid : TRUST.place;
  const tallies = normalBids(view, legal, seed).map(({ action, value }) => ({ action, sum: trust * value }));
  let worlds = 0;
  for (let spent = 0; spent < BUDGET && worlds < MAX_WORLDS; worlds++) {
    const worldSeed = subSeed(seed, worlds);
    const imagined = welcomeRules.imagine(view, worldSeed);
    for (const tally of tallies) {
      const world = welcomeRules.copy(imagined);
      spent += finishBidding(world, tally.action, worldSeed);
      tally.sum += standingAfter(view.players, view.turn, world.turn, runSucceeds(world));
    }
  }
  return tallies.map(({ action, sum }) => ({ action, value: sum / (worlds + trust) }));
}

/** Returns how many actions it took. Each bidder goes by their own view of the world, never by the whole of it. */
function finishBidding(world: WelcomeState, first: WelcomeAction, seed: number): number {
  const report = { events: [], revealed: false };
  welcomeRules.step(world, first, report);
  let actions = 1;
  for (; world.phase === 'bid' || world.phase === 'place'; actions++) {
    const seat = world.turn;
    const caution =
      seat === first.seat ? NORMAL.caution : CAUTION.least + (CAUTION.most - CAUTION.least) * luck(seed, seat);
    const view = welcomeRules.view(world, seat);
    const choices = normalBids(view, welcomeRules.legal(world, seat), seed + actions, { samples: SAMPLES, caution });
    welcomeRules.step(world, best(choices), report);
  }
  return actions;
}

function runSucceeds(world: WelcomeState): boolean {
  const runner = atTheDoor(knowledgeOf(welcomeRules.view(world, world.turn)));
  return survivable(runner, world.pile.toReversed(), world.deck.at(-1));
}
