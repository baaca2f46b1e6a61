import { feats } from '../../engine/five-minute/feats.ts';
import { fiveMinute } from '../../engine/five-minute/index.ts';
import type { FiveMinuteAction, FiveMinuteView } from '../../engine/five-minute/types.ts';
import { best } from '../core/choose.ts';
import type { Bots } from '../core/contract.ts';
import { assess } from './assess.ts';
import { thinkingTime } from './pace.ts';

export const fiveMinuteBots: Bots<FiveMinuteView, FiveMinuteAction> = {
  game: fiveMinute,
  feats,
  assess,
  decide(question) {
    const worthwhile = assess(question).filter(({ value }) => value > 0);
    return worthwhile.length > 0 ? best(worthwhile) : null;
  },
  thinkingTime,
};
