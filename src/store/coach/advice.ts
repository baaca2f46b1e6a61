import type { Seat } from '../../engine/core/contract.ts';
import { seedFor } from '../match/bot-move.ts';
import { peekOf } from '../match/frames.ts';
import { inPlay } from '../match/state.ts';
import { markAssisted } from '../match/store.ts';
import { isHuman } from '../match/table.ts';
import { type HiredCoach, hireCoach } from './hire.ts';
import type { Advice } from './service.ts';

let coach: HiredCoach | undefined;

/** A human's odds in the open match, and a hint if it is wanted. Being given one marks the match as assisted. */
export async function advise(seat: Seat, hinting: boolean): Promise<Advice> {
  const match = inPlay.open?.match;
  if (!match || !isHuman(seat)) return { seat, hint: null, odds: [] };
  // The coach knows what a bot in that seat would.
  const { view, legal } = peekOf(match, seat);
  if (hinting && legal.length > 0) markAssisted();
  coach ??= hireCoach();
  return coach.advise(match.save.game, seat, { view, legal, seed: seedFor(match, seat) }, hinting).catch((error) => {
    coach?.dismiss();
    coach = undefined;
    throw error;
  });
}
