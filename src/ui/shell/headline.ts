import type { Seat } from '../../engine/core/contract.ts';
import { listed } from '../../engine/core/words.ts';
import { loneHuman, type Player } from '../../store/players.ts';
import { fenced } from '../kit/words.ts';

/** Who won, in a few words. */
export function headline(winners: readonly Seat[], players: readonly Player[], you = loneHuman(players)): string {
  if (winners.length === 0) return 'The dungeon wins';
  if (winners.length === players.length) return players.length === 2 ? 'You both win!' : 'You all win!';
  const names = winners.map((seat) => (seat === you ? 'You' : fenced(players[seat]?.name ?? '')));
  return `${listed(names)} ${winners.length > 1 || winners[0] === you ? 'win' : 'wins'}!`;
}
