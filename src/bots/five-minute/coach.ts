import type { FiveMinuteAction, FiveMinuteView } from '../../engine/five-minute/types.ts';
import type { Coach } from '../core/coach.ts';
import { fiveMinuteBots } from './index.ts';
import { reasonFor } from './reasons.ts';
import { shortages } from './shortages.ts';

export const fiveMinuteCoach: Coach<FiveMinuteView, FiveMinuteAction> = {
  hint(position) {
    const action = fiveMinuteBots.decide({ ...position, level: 'hard' });
    return action && { action, reason: reasonFor(position.view, action) };
  },
  odds: shortages,
};
