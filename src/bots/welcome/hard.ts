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

/** Play-outs for one decision, shared among its choices. */
const PLAY_OUTS = 420;
const SAMPLES = 8;

export function hardBids(view: WelcomeView, legal: readonly WelcomeAction[], seed: number): Assessed<WelcomeAction>[] {
  const worlds = Math.ceil(PLAY_OUTS / legal.length);
  const choices = legal.map((action) => ({ action, value: 0 }));
  for (let n = 0; n < worlds; n++) {
    const worldSeed = subSeed(seed, n);
    const world = welcomeRules.imagine(view, worldSeed);
    for (const choice of choices) choice.value += playOut(welcomeRules.copy(world), choice.action, worldSeed) / worlds;
  }
  return choices;
}

/** The acting seat's chance of the match. Each bidder goes by their own view of the world, never by the whole of it. */
function playOut(world: WelcomeState, first: WelcomeAction, seed: number): number {
  const { players } = world;
  const report = { events: [], revealed: false };
  welcomeRules.step(world, first, report);
  for (let turn = 0; world.phase === 'bid' || world.phase === 'place'; turn++) {
    const seat = world.turn;
    const caution = seat === first.seat ? NORMAL.caution : 0.2 + 0.6 * luck(seed, seat);
    const view = welcomeRules.view(world, seat);
    const legal = welcomeRules.legal(world, seat);
    welcomeRules.step(
      world,
      best(normalBids(view, legal, subSeed(seed, 4 + turn), { samples: SAMPLES, caution })),
      report,
    );
  }
  const door = atTheDoor(knowledgeOf(welcomeRules.view(world, world.turn)));
  const success = survivable(door, world.pile.toReversed(), world.deck.at(-1));
  return standingAfter(players, first.seat, world.turn, success);
}
