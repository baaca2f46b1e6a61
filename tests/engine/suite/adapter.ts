import type { AnyAction, Game, Seat, Setup } from '../../../src/engine/core/contract.ts';
import type { Rules } from '../../../src/engine/core/define.ts';
import type { Random } from '../../../src/engine/core/random.ts';

/**
 * What the shared suite needs to know about a game. Write the oracles from the rulebook, on the true state: one that
 * calls `view` could not catch a leak in it. The state keeps its generator in `random`.
 */
export interface Adapter<State extends { random: Random }, Action extends AnyAction, View, Event, Options> {
  game: Game<State, Action, View, Event, Options>;
  /** What `game` was defined from. */
  rules: Rules<State, Action, View, Event, Options>;
  /** Between them: every seat count, every option, and every value of a choice or a flag. */
  setups: readonly Omit<Setup<Options>, 'seed'>[];
  /** Matches played at each setup, of up to 2,000 actions each. */
  matches: number;
  /** Every type of action. Random play has to reach each one. */
  types: readonly Action['type'][];
  /** Every card that can be found in this state, and every card that should be there, in any order. */
  cards(state: State): { found: readonly string[]; expected: readonly string[] };
  /**
   * A new state in which the cards kept from this viewer (null: an onlooker) have changed places at random. Null for a
   * game that hides nothing but its generator.
   */
  disguise: null | ((state: State, viewer: Seat | null, random: Random) => State);
  /** Whether this action rolled a die, or drew or exposed a hidden card. */
  reveals(before: State, action: Action, after: State): boolean;
  /** How often random play picks this action, as a whole number, so that it reaches deep positions. 1 by default. */
  weight?(action: Action): number;
  /** The types that `legal` leaves out or only samples, and some allowed actions of those types. */
  unlisted?: { types: readonly Action['type'][]; actions(state: State, random: Random): readonly Action[] };
}
