import type { Seat } from '../../engine/core/contract.ts';
import { coachingPosition, markAssisted } from '../match/store.ts';
import { type HiredCoach, hireCoach } from './hire.ts';
import type { Advice } from './service.ts';

let coach: HiredCoach | undefined;

/** A human's odds in the open match, and a hint if it is wanted. Being given one marks the match as assisted. */
export async function advise(seat: Seat, hinting: boolean): Promise<Advice> {
  const asked = coachingPosition(seat);
  if (!asked) return { seat, hint: null, odds: [] };
  if (hinting && asked.position.legal.length > 0) markAssisted();
  coach ??= hireCoach();
  return coach.advise(asked.game, seat, asked.position, hinting).catch((error) => {
    coach?.dismiss();
    coach = undefined;
    throw error;
  });
}
