import { uniformInt } from 'pure-rand/distribution/uniformInt';
import { xoroshiro128plus, xoroshiro128plusFromState } from 'pure-rand/generator/xoroshiro128plus';
import { at } from './lists.ts';

export const MAX_SEED = 2 ** 32 - 1;

/** A generator as plain JSON, so that a state can hold it. Drawing from it moves it on. */
export interface Random {
  words: readonly number[];
}

export function seeded(seed: number): Random {
  const generator = xoroshiro128plus(seed);
  // Without the jump, neighbouring seeds start with nearly the same draw.
  generator.jump();
  return { words: generator.getState() };
}

/** A whole number from 0 to `count` − 1. */
export function below(random: Random, count: number): number {
  const generator = xoroshiro128plusFromState(random.words);
  const value = uniformInt(generator, 0, count - 1);
  random.words = generator.getState();
  return value;
}

/** From 0 up to, but not including, 1. */
export const fraction = (random: Random): number => below(random, 2 ** 30) / 2 ** 30;

export const pick = <T>(random: Random, items: readonly T[]): T => at(items, below(random, items.length));

export function shuffled<T>(random: Random, items: readonly T[]): T[] {
  const generator = xoroshiro128plusFromState(random.words);
  const result = items.slice();
  for (let last = result.length - 1; last > 0; last--) {
    const other = uniformInt(generator, 0, last);
    const item = result[last] as T;
    result[last] = result[other] as T;
    result[other] = item;
  }
  random.words = generator.getState();
  return result;
}

function scramble(value: number): number {
  const once = Math.imul(value ^ (value >>> 16), 0x85ebca6b);
  const twice = Math.imul(once ^ (once >>> 13), 0xc2b2ae35);
  return twice ^ (twice >>> 16);
}

/** The nth of a family of unrelated seeds: one for each of a match's decisions, or a simulation's games. */
export const subSeed = (seed: number, n: number): number =>
  scramble(scramble(seed) + Math.imul(n + 1, 0x9e3779b9)) >>> 0;
