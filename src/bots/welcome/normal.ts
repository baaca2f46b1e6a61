// Bidding by a player who remembers their cards and estimates their chance.
import { isBidding } from '../../engine/welcome/seats.ts';
import type { WelcomeAction, WelcomeView } from '../../engine/welcome/types.ts';
import type { Assessed } from '../core/contract.ts';
import { appearance, estimate } from './estimate.ts';
import { afterPlacing, knowledgeOf } from './knowledge.ts';

export interface Temper {
  /** Dungeons sampled for each estimate. */
  readonly samples: number;
  /** The least chance at which to stay in. It is below a half because drawing does not yet commit anyone to the run. */
  readonly caution: number;
}

export const NORMAL: Temper = { samples: 200, caution: 0.38 };

/** Everyone sees a piece go, while an added card is known only to this seat. */
const SECRECY = 0.05;

/** The chance that one rival bids on, when the run looks this likely to succeed. */
const staysIn = (looks: number): number => 1 / (1 + Math.exp((0.45 - looks) / 0.15));

export function normalBids(
  view: WelcomeView,
  legal: readonly WelcomeAction[],
  seed: number,
  { samples, caution }: Temper = NORMAL,
): Assessed<WelcomeAction>[] {
  const known = knowledgeOf(view);
  if (view.phase === 'bid') {
    const chance = estimate(known, samples, seed);
    return legal.map((action) => ({ action, value: action.type === 'draw' ? chance : caution }));
  }
  const rivals = view.players.filter(isBidding).length - 1;
  return legal.map((action) => {
    const after = afterPlacing(known, view.drawn, action);
    const chance = estimate(after, samples, seed);
    const leftToRun = (1 - staysIn(appearance(after))) ** rivals;
    // If a rival bids on, this seat can pass and leave them a trap; with no trap, the round is still anyone's.
    const otherwise = Math.max(1 - chance, 0.5);
    return { action, value: leftToRun * chance + (1 - leftToRun) * otherwise + (action.type === 'add' ? SECRECY : 0) };
  });
}
