// Makes the moves of a turn-based match that no human makes: bots' moves and forced ones.
import type { AnyAction, Seat } from '../../engine/core/contract.ts';
import { playersAt } from '../saves/format.ts';
import { botMove, seedFor } from './bot-move.ts';
import type { Match } from './match.ts';

/** The store, as a driver sees it. */
export interface Host {
  match(): Match;
  /** What waits are multiplied by. */
  factor(): number;
  submit(action: AnyAction): void;
  onStandIn(seat: Seat): void;
}

export interface Drive {
  /** Ends the waits now. */
  hurry(): void;
  /** Drops whatever is pending, an answer still on its way included. */
  stop(): void;
}

/**
 * Drives one position. Whoever changes the match stops this drive and starts another. `skipping`: humans have asked for
 * the result, so their seats just take the way on.
 */
export function drive({ match: current, factor, submit, onStandIn }: Host, skipping: boolean): Drive {
  const match = current();
  const { bots, state } = match;
  const players = playersAt(match.save);
  const waits = new Map<ReturnType<typeof setTimeout>, () => void>();
  let stopped = false;

  for (const seat of bots.game.waitingOn(state)) {
    const ask = bots.game.ask(state, seat);
    const control = players[seat]?.control ?? 'human';
    const level = control === 'human' ? null : control;
    if (!ask || !(level || ask.forced || skipping)) continue;

    const move = async (): Promise<void> => {
      waits.delete(timer);
      const { action, standIn } =
        level && !ask.forced ? await botMove(match, seat, level) : { action: ask.next, standIn: false };
      if (stopped || !action) return;
      if (standIn) onStandIn(seat);
      submit(action);
    };
    const moment = { view: bots.game.view(state, seat), kind: ask.kind, forced: ask.forced, level };
    const timer = setTimeout(move, factor() * bots.thinkingTime({ ...moment, seed: seedFor(match, seat) }));
    waits.set(timer, move);
  }

  return {
    hurry() {
      for (const [timer, move] of [...waits]) {
        clearTimeout(timer);
        move();
      }
    },
    stop() {
      stopped = true;
      for (const timer of waits.keys()) clearTimeout(timer);
      waits.clear();
    },
  };
}
