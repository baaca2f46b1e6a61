import type { DuoAction, DuoView } from '../../engine/duo/types.ts';
import { imagine } from '../../engine/duo/view.ts';
import type { Coach } from '../core/coach.ts';
import { describe, hint } from './advice.ts';
import { calibrated } from './calibrated.ts';
import { hardValues, plansOf } from './hard.ts';
import { odds } from './odds.ts';
import { bestPlan } from './plans.ts';

/** The partners share one chance. It goes by what the mover knows, since they cannot play to a hand they do not see. */
function chances(view: DuoView, seed: number): number[] {
  const { outcome, players } = view;
  const chance = outcome ? Number(outcome.reason === 'won') : bestPlan(plansOf(imagine(view, seed), seed)).chance;
  return players.map(() => calibrated(chance));
}

export const duoCoach: Coach<DuoView, DuoAction> = {
  hint,
  odds,
  judge: {
    chances,
    weigh: (position) =>
      hardValues(position).map(({ action, value }) => ({ action, chance: calibrated(Math.max(0, value)) })),
    describe,
  },
};
