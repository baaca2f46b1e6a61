import { quest } from '../../engine/quest/index.ts';
import type { QuestAction, QuestView } from '../../engine/quest/types.ts';
import { best } from '../core/choose.ts';
import type { Bots } from '../core/contract.ts';
import { assess } from './assess.ts';
import { thinkingTime } from './pace.ts';

export const questBots: Bots<QuestView, QuestAction> = {
  game: quest,
  assess,
  decide(question) {
    const [only, other] = question.legal;
    return only && !other ? only : best(assess(question));
  },
  thinkingTime,
};
