import type { AnyAction, AnyGame, Seat } from '../../engine/core/contract.ts';
import type { Feat } from '../../engine/core/feats.ts';

export const LEVELS = ['easy', 'normal', 'hard'] as const;
export type Level = (typeof LEVELS)[number];

/** All that a bot is told. The same question always gets the same answer. */
export interface Question<View, Action> {
  level: Level;
  view: View;
  legal: readonly Action[];
  seed: number;
  /** Real time: the seats to leave a share of the play. */
  humans?: readonly Seat[];
  /** Real time: the seats that are in the middle of a choice. */
  busy?: readonly Seat[];
}

export interface Assessed<Action> {
  action: Action;
  /** Higher is better. */
  value: number;
}

export interface Bots<View, Action> {
  readonly game: AnyGame;
  /** A seat's achievements in a finished match, for the records. */
  feats?(view: View, seat: Seat): readonly Feat[];
  /** What each choice is worth to this level of bot. */
  assess(question: Question<View, Action>): readonly Assessed<Action>[];
  /** Null waits for a teammate, in real time only. */
  decide(question: Question<View, Action>): Action | null;
  /**
   * Milliseconds at normal pace before a bot's move, or before a forced one is played for anybody. It must not depend
   * on a secret, or the wait would give it away.
   */
  thinkingTime(moment: { view: View; kind: string; forced: boolean; level: Level | null; seed: number }): number;
}

export type AnyBots = Bots<unknown, AnyAction>;
