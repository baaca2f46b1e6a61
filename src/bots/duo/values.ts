// From the worth of whole lines to the worth of single actions.
import { at, without } from '../../engine/core/lists.ts';
import { SPELLS_IN_HAND } from '../../engine/duo/cards.ts';
import type { DuoAction, DuoView } from '../../engine/duo/types.ts';
import type { Assessed } from '../core/contract.ts';
import { keepWorth } from './hand.ts';
import type { Line } from './lines.ts';

/** Small enough that tidying the hand waits until nothing else is worth doing. */
const TIDYING = 1e-6;

const cardOf = (action: DuoAction): string | null => ('card' in action ? action.card : null);

export function valuesOf(view: DuoView, legal: readonly DuoAction[], lines: readonly Line[]): Assessed<DuoAction>[] {
  const stop = lines.find(({ moves }) => moves.length === 0)?.value ?? 0;
  const hand = at(view.players, view.turn).spells ?? [];
  const keep = (card: string): number => keepWorth(view, view.turn, card);

  function worthOf(action: DuoAction): number {
    if (action.type === 'discard') return stop - TIDYING * keep(action.card);
    if (action.type === 'end') {
      const over = action.discards ?? hand.slice(SPELLS_IN_HAND);
      if (over.length === 0) return stop;
      return without(hand, over).reduce((sum, card) => sum + TIDYING * keep(card), stop);
    }
    const begun = lines.filter(({ moves: [first] }) => first?.type === action.type && cardOf(first) === cardOf(action));
    return begun.length > 0 ? Math.max(...begun.map(({ value }) => value)) : stop - 1;
  }

  return legal.map((action) => ({ action, value: worthOf(action) }));
}
