import type { Report } from '../core/define.ts';
import type { Random } from '../core/random.ts';
import type { CardId } from './hero-cards.ts';
import type { Colour, HeroId } from './heroes.ts';
import type { Attempt, Facing, FiveMinuteEvent, FiveMinuteOutcome, FiveMinuteView, Phase } from './types.ts';

/** Steps replace what is read-only here and never change it, so copies and views can share it. */
export interface Player {
  hero: HeroId;
  extraDeck: Colour | null;
  ready: boolean;
  hand: readonly CardId[];
  /** The top card is the last, in every pile. */
  deck: readonly CardId[];
  /** How many of the deck's top cards everyone has seen. */
  healed: number;
  discard: readonly CardId[];
  played: readonly CardId[];
  owes: number;
  abilities: number;
  finished: number;
}

export interface FiveMinuteState {
  readonly rules: number;
  readonly options: FiveMinuteView['options'];
  random: Random;
  phase: Phase;
  boss: number;
  players: Player[];
  pile: readonly string[];
  facing: readonly Facing[];
  behind: readonly string[];
  msLeft: number | null;
  frozen: boolean;
  attempts: readonly Attempt[];
  outcome: FiveMinuteOutcome | null;
}

export type FiveMinuteReport = Report<FiveMinuteEvent>;

export const copy = (state: FiveMinuteState): FiveMinuteState => ({
  ...state,
  random: { words: state.random.words },
  players: state.players.map((player) => ({ ...player })),
});
