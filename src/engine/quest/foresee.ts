import { quest } from './index.ts';
import type { QuestAction, QuestView } from './types.ts';

/** The table as an action would leave it, or null if it is refused. Any card drawn or die rolled is only imagined. */
export function foresee(view: QuestView, action: QuestAction): QuestView | null {
  const result = quest.reduce(quest.imagine(view, 0), action);
  return result.ok ? quest.view(result.state, view.seat) : null;
}
