// Every choice, valued in levels.
import type { QuestAction, QuestView } from '../../engine/quest/types.ts';
import { best } from '../core/choose.ts';
import type { Question } from '../core/contract.ts';
import { fleeing, refugeWorth } from './aftermath.ts';
import { choreGain, shedding } from './chores.ts';
import { joining } from './help.ts';
import { acceptGain, offerGain, offers, saleGain, sales } from './market.ts';
import { type Choice, type Mind, mindOf, POINTLESS } from './mind.ts';
import { travels } from './travel.ts';
import { windowChoices } from './window.ts';
import { given } from './worth.ts';

/** Enough to settle a tie. */
const TIE = 1e-6;

function freeGain(mind: Mind, action: QuestAction): number {
  if (action.type === 'sell') return saleGain(mind, action);
  return action.type === 'offer' ? offerGain(mind, action) : choreGain(mind, action);
}

const MOVES: readonly QuestAction['type'][] = ['walk', 'search', 'deal', 'callBoss', 'end'];

function freeChoices(mind: Mind): Choice[] {
  const free = [...mind.legal.filter(({ type }) => !MOVES.includes(type)), ...sales(mind), ...offers(mind)];
  return free.map((action) => {
    const gain = freeGain(mind, action);
    return { action, value: gain - TIE, gain };
  });
}

function moveChoices(mind: Mind): Choice[] {
  const moves = travels(mind);
  const ending = moves.find(({ action }) => action.type === 'end');
  const tidy = shedding(mind);
  return ending && 'pack' in tidy ? [...moves, { action: tidy, value: ending.value + TIE }] : moves;
}

/** What costs no move leaves the best move still to make, so it is worth that and its own gain. */
function turnChoices(mind: Mind): Choice[] {
  const moves = moveChoices(mind);
  const ahead = Math.max(...moves.map(({ value }) => value));
  return [...moves, ...freeChoices(mind).map((choice) => ({ ...choice, value: ahead + choice.value }))];
}

/** The best of `assess`, without planning a move when there is something free to do first. */
export function decide(question: Question<QuestView, QuestAction>): QuestAction {
  const [only, other] = question.legal;
  if (only && !other) return only;
  if (question.view.phase.kind !== 'turn') return best(assess(question));
  const mind = mindOf(question);
  const gainful = freeChoices(mind).filter(({ value }) => value > 0);
  return best(gainful.length > 0 ? gainful : moveChoices(mind));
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
