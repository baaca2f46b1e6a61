import { PACE_FACTOR, paceOf, useSettings } from '../../store/settings.ts';
import { wantsLessMotion } from './media.ts';

/** What a scripted animation's time is multiplied by. At 0 there is none. */
export const motionFactor = (): number => (wantsLessMotion() ? 0 : PACE_FACTOR[paceOf(useSettings.getState())]);
