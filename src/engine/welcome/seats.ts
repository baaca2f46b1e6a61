import type { Seat } from '../core/contract.ts';
import { at } from '../core/lists.ts';
import type { Player } from './types.ts';

export const isBidding = (player: Player): boolean => !player.passed && !player.eliminated;

/** The next seat clockwise that is still in the bidding. */
export function nextBidder(players: readonly Player[], after: Seat): Seat {
  for (let step = 1; step < players.length; step++) {
    const seat = (after + step) % players.length;
    if (isBidding(at(players, seat))) return seat;
  }
  return after;
}
