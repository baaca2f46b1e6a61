// Every choice, valued in levels.
import type { QuestAction, QuestView } from '../../engine/quest/types.ts';
import type { Question } from '../core/contract.ts';
import { fleeing, refugeWorth } from './aftermath.ts';
import { choreGain, shedding } from './chores.ts';
import { joining } from './help.ts';
import { acceptGain, offerGain, offers, saleGain, sales } from './market.ts';
import { type Choice, type Mind, mindOf, POINTLESS } from './mind.ts';
import { travels } from './travel.ts';
import { windowChoices } from './window.ts';
import { given } from './worth.ts';

function freeGain(mind: Mind, action: QuestAction): number {
  if (action.type === 'sell') return saleGain(mind, action);
  return action.type === 'offer' ? offerGain(mind, action) : choreGain(mind, action);
}

/** What costs no move leaves the best move still to make, so it is worth that and its own gain. */
function turnChoices(mind: Mind): Choice[] {
  const moves = travels(mind);
  const ahead = Math.max(...moves.map(({ value }) => value));
  const free = [
    ...mind.legal.filter((one) => !moves.some(({ action }) => action === one)),
    ...sales(mind),
    ...offers(mind),
  ];
  const ending = moves.find(({ action }) => action.type === 'end');
  const tidy = shedding(mind);
  return [
    ...moves,
    ...(ending && 'pack' in tidy ? [{ action: tidy, value: ending.value + 1e-6 }] : []),
    ...free.map((action) => {
      const gain = freeGain(mind, action);
      return { action, value: ahead + gain - 1e-5, gain };
    }),
  ];
}

/** Every legal action, and on its turn also the sales, offers and discards that `legal` only samples. */
export function assess(question: Question<QuestView, QuestAction>): Choice[] {
  const mind = mindOf(question);
  const { view, legal, me } = mind;
  const { phase } = view;
  const each = (worth: (action: QuestAction) => number): Choice[] =>
    legal.map((action) => ({ action, value: worth(action) }));
  const answering = (figures: { gain: number; chance?: number }): Choice[] =>
    legal.map((action) =>
      action.type === 'accept'
        ? { action, value: figures.gain, ...figures }
        : { action, value: action.type === 'decline' ? 0 : POINTLESS },
    );
  switch (phase.kind) {
    case 'prepare':
      return each((action) => (action.type === 'ready' ? 0 : choreGain(mind, action)));
    case 'turn':
      return turnChoices(mind);
    case 'trade':
      return answering({ gain: acceptGain(mind, phase.trade) });
    case 'window':
      return windowChoices(mind, phase.fight);
    case 'help':
      return answering(joining(mind, phase.fight, phase.bargain));
    case 'run':
      return legal.map((action) => fleeing(mind, phase.fight, action));
    case 'retreat':
      return each((action) => (action.type === 'retreat' ? refugeWorth(mind, action.room) : 20 * POINTLESS));
    case 'pick':
      return each((action) => (action.type === 'pick' ? me.change(given(me.sheet, [action.card])) : POINTLESS));
  }
}
