import { survivalChance } from '../../engine/welcome/odds.ts';
import type { WelcomeView } from '../../engine/welcome/types.ts';
import { leaningsOf } from './deals.ts';

/** Fitted to bot play, in log odds: while the bidding goes on, the reading is too gloomy about bad dungeons. */
const IN_BIDDING = { shift: 0.25, slope: 0.8 };

/** The chance of the run that the coach shows: the exact odds, tilted by what the bidding suggests of unseen cards. */
export function suspectedChance(view: WelcomeView): number {
  const leanings = leaningsOf(view);
  const chance = survivalChance(view, leanings);
  const bidding = view.phase === 'bid' || view.phase === 'place';
  if (!bidding || leanings.length === 0 || chance <= 0 || chance >= 1) return chance;
  return 1 / (1 + Math.exp(-IN_BIDDING.shift) * ((1 - chance) / chance) ** IN_BIDDING.slope);
}
