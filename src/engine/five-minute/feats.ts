import type { Feat } from '../core/feats.ts';
import type { FiveMinuteView } from './types.ts';

export function feats({ attempts, options: { seconds } }: FiveMinuteView): Feat[] {
  return attempts.flatMap(({ boss, won, msLeft }): Feat[] => {
    if (!won) return [];
    const furthest: Feat = { name: 'Furthest boss beaten', value: boss, unit: 'count' };
    if (msLeft === null) return [furthest];
    return [furthest, { name: `Best time, boss ${boss}`, value: seconds * 1000 - msLeft, unit: 'ms' }];
  });
}
