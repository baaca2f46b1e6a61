import type { Seat } from '../core/contract.ts';
import type { Report } from '../core/define.ts';
import type { Random } from '../core/random.ts';
import type { MonsterId } from './cards.ts';
import type { Runner } from './runner.ts';
import type { Bid, Encounter, Phase, Player, Round, WelcomeEvent, WelcomeOutcome, WelcomeView } from './types.ts';

/** Steps replace what is read-only here and never change it, so copies and views can share it. */
export interface WelcomeState {
  readonly rules: number;
  readonly options: WelcomeView['options'];
  random: Readonly<Random>;
  round: number;
  phase: Phase;
  turn: Seat;
  players: readonly Player[];
  runner: Runner;
  /** The top card is the last, here and in `pile`. */
  deck: readonly MonsterId[];
  pile: readonly MonsterId[];
  drawn: MonsterId | null;
  facing: MonsterId | null;
  bids: readonly Bid[];
  encounters: readonly Encounter[];
  history: readonly Round[];
  outcome: WelcomeOutcome | null;
}

export type WelcomeReport = Report<WelcomeEvent>;

/** Field by field, which is faster than a spread. */
export const copy = (state: WelcomeState): WelcomeState => ({
  rules: state.rules,
  options: state.options,
  random: state.random,
  round: state.round,
  phase: state.phase,
  turn: state.turn,
  players: state.players,
  runner: state.runner,
  deck: state.deck,
  pile: state.pile,
  drawn: state.drawn,
  facing: state.facing,
  bids: state.bids,
  encounters: state.encounters,
  history: state.history,
  outcome: state.outcome,
});
