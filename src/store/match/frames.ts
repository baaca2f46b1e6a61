// What a table is given: views and events, never state.
import type { AnyAction, AnyEvent, Ask, Outcome, Seat } from '../../engine/core/contract.ts';
import { seenBy } from '../../engine/core/events.ts';
import type { Match, Move } from './match.ts';

export interface Frame<View = unknown, Action = AnyAction, Event = AnyEvent> {
  /** The number of actions played. */
  readonly at: number;
  readonly view: View;
  /** What the last action did; nothing after opening, an undo or a change of seats. */
  readonly events: readonly Event[];
  /** Every event so far. */
  readonly log: readonly Event[];
  readonly asks: readonly (Ask<Action> & { readonly seat: Seat })[];
  readonly outcome: Outcome | null;
}

/** One seat's secrets, while its curtain is open. */
export interface Peek<View = unknown, Action = AnyAction> {
  readonly seat: Seat;
  readonly view: View;
  readonly legal: readonly Action[];
}

export const eventsSeenBy = (move: Move, viewer: Seat | null): AnyEvent[] =>
  move.events.map((event) => seenBy(event, viewer));

export const asksOf = ({ bots: { game }, state }: Pick<Match, 'bots' | 'state'>): Frame['asks'] =>
  game.waitingOn(state).flatMap((seat) => {
    const ask = game.ask(state, seat);
    return ask ? [{ ...ask, seat }] : [];
  });

/** `earlier` is the log before `events`. */
export function frameOf(
  match: Match,
  viewer: Seat | null,
  earlier: readonly AnyEvent[],
  events: readonly AnyEvent[],
): Frame {
  const { game } = match.bots;
  return {
    at: match.moves.length,
    view: game.view(match.state, viewer),
    events,
    log: earlier.concat(events),
    asks: asksOf(match),
    outcome: game.outcome(match.state),
  };
}

export const peekOf = ({ bots: { game }, state }: Match, seat: Seat): Peek => ({
  seat,
  view: game.view(state, seat),
  legal: game.legal(state, seat),
});
