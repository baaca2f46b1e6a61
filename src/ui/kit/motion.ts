import { PACE_FACTOR, paceOf, useSettings } from '../../store/settings.ts';

/** What a scripted animation's time is multiplied by. At 0 there is none. */
export const motionFactor = (): number =>
  window.matchMedia?.('(prefers-reduced-motion: reduce)').matches ? 0 : PACE_FACTOR[paceOf(useSettings.getState())];
