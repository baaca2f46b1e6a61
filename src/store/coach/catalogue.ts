import type { Coach } from '../../bots/core/coach.ts';
import type { AnyAction, GameId } from '../../engine/core/contract.ts';

export type AnyCoach = Coach<unknown, AnyAction>;

/** Only the coach's worker loads these. */
const coaches: Record<GameId, () => Promise<AnyCoach>> = {
  welcome: async () => (await import('../../bots/welcome/coach.ts')).welcomeCoach,
  'five-minute': async () => (await import('../../bots/five-minute/coach.ts')).fiveMinuteCoach,
  quest: async () => (await import('../../bots/quest/coach.ts')).questCoach,
  duo: async () => (await import('../../bots/duo/coach.ts')).duoCoach,
};

export const loadCoach = (id: GameId): Promise<AnyCoach> => coaches[id]();
