import type { Seat } from '../core/contract.ts';
import type { Player } from './types.ts';

export const isBidding = (player: Player): boolean => !player.passed && !player.eliminated;

export const withPassed = ({ successes, failures, eliminated }: Player, passed: boolean): Player => ({
  successes,
  failures,
  passed,
  eliminated,
});

/** The next seat clockwise that is still in the bidding. */
export function nextBidder(players: readonly Player[], after: Seat): Seat {
  for (let step = 1; step < players.length; step++) {
    const seat = (after + step) % players.length;
    const player = players[seat];
    if (player && isBidding(player)) return seat;
  }
  return after;
}
