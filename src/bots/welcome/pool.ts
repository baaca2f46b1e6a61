// Deals unseen monsters at random without making a new array for each dungeon: a search deals millions.
import { at } from '../../engine/core/lists.ts';
import type { MonsterId } from '../../engine/welcome/cards.ts';

export interface Pool {
  /** The first `left` are still to be dealt. */
  readonly monsters: MonsterId[];
  left: number;
  word: number;
}

export const poolOf = (unseen: readonly MonsterId[], seed: number): Pool => ({
  monsters: unseen.slice(),
  left: unseen.length,
  word: seed | 0,
});

export function gather(pool: Pool): void {
  pool.left = pool.monsters.length;
}

export function deal(pool: Pool): MonsterId {
  const { monsters } = pool;
  // A linear congruential step, of which only the high bits are random enough to use.
  pool.word = (Math.imul(pool.word, 1664525) + 1013904223) | 0;
  const index = ((pool.word >>> 12) * pool.left--) >>> 20;
  const monster = at(monsters, index);
  monsters[index] = at(monsters, pool.left);
  monsters[pool.left] = monster;
  return monster;
}
