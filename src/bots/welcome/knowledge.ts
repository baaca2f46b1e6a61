import type { MonsterId } from '../../engine/welcome/cards.ts';
import { cardsAhead } from '../../engine/welcome/odds.ts';
import { unseenMonsters } from '../../engine/welcome/queries.ts';
import { type EquipmentRule, type Runner, stripped } from '../../engine/welcome/runner.ts';
import type { WelcomeAction, WelcomeView } from '../../engine/welcome/types.ts';

/** What one seat knows of the run that lies ahead. */
export interface Knowledge {
  readonly runner: Runner;
  readonly rule: EquipmentRule;
  /** In the order met; null for a card that this seat has not seen. */
  readonly ahead: readonly (MonsterId | null)[];
  readonly unseen: readonly MonsterId[];
  readonly deckSize: number;
}

export function knowledgeOf(view: WelcomeView): Knowledge {
  const { adventurer, equipment, hp, named, pact } = view;
  return {
    runner: { adventurer, equipment, hp, named, pact },
    rule: view.options.equipment,
    ahead: cardsAhead(view),
    unseen: unseenMonsters(view),
    deckSize: view.deckSize,
  };
}

/** After the drawn monster is added or set aside. */
export const afterPlacing = (known: Knowledge, drawn: MonsterId | null, action: WelcomeAction): Knowledge =>
  action.type === 'setAside'
    ? { ...known, runner: stripped(known.runner, action.equipment) }
    : { ...known, ahead: [drawn, ...known.ahead] };
