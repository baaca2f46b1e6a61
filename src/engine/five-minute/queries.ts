import { bossOf, CHALLENGES, CHALLENGES_PER_SEAT, DOORS, type DungeonCard } from './dungeon-cards.ts';
import type { CardId } from './hero-cards.ts';
import { wholeDeck } from './team.ts';
import type { FiveMinuteView } from './types.ts';

/** For each seat, the cards in its deck whose order nobody knows. */
export function unseenCards({ players }: FiveMinuteView): CardId[][] {
  const seen = new Set(
    players.flatMap(({ hand, healed, discard, played }) => [...hand, ...healed, ...discard, ...played]),
  );
  return players.map((player) => (player.deckSize === 0 ? [] : wholeDeck(player).filter((card) => !seen.has(card))));
}

/** How many doors and challenges are still face down, and which cards they could be. */
export function unseenDungeon(view: FiveMinuteView) {
  const seen = new Set([...view.behind, ...view.facing.map(({ id }) => id)]);
  const left = (cards: readonly DungeonCard[], dealt: number) => {
    const among = cards.filter(({ id }) => !seen.has(id));
    return { among, count: view.pileSize === 0 ? 0 : dealt - (cards.length - among.length) };
  };
  return {
    doors: left(DOORS, bossOf(view.boss).doors),
    challenges: left(CHALLENGES, CHALLENGES_PER_SEAT * view.players.length),
  };
}
