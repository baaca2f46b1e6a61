import { pick, seeded } from '../../engine/core/random.ts';
import type { Question } from './contract.ts';

/** A fixed way of playing to measure the bots against. Only the simulator has these. */
export interface Style<View, Action> {
  readonly about: string;
  decide(question: Omit<Question<View, Action>, 'level'>): Action | null;
}

export const randomPlay = {
  about: 'any legal action, each as likely as the next',
  decide: <Action>({ legal, seed }: { legal: readonly Action[]; seed: number }): Action => pick(seeded(seed), legal),
};
