import { describe, expect, test } from 'vitest';
import { range } from '../../../src/engine/core/lists.ts';
import { below, fraction, MAX_SEED, pick, seeded, shuffled, subSeed } from '../../../src/engine/core/random.ts';

const draws = (random) => range(8).map(() => below(random, 1000));

/** Every one of `kinds` values turns up within 15% of its fair share. */
function expectEven(values, kinds) {
  const counts = new Map();
  for (const value of values) counts.set(value, (counts.get(value) ?? 0) + 1);
  expect(counts.size).toBe(kinds);
  for (const count of counts.values()) expect(Math.abs((count * kinds) / values.length - 1)).toBeLessThan(0.15);
}

describe('a generator', () => {
  test('repeats with its seed, and differs between seeds', () => {
    expect(draws(seeded(7))).toEqual(draws(seeded(7)));
    expect(new Set([0, 1, 2 ** 31, MAX_SEED].map((seed) => String(draws(seeded(seed))))).size).toBe(4);
  });

  test('carries on after a JSON round trip', () => {
    const random = seeded(7);
    draws(random);
    expect(draws(JSON.parse(JSON.stringify(random)))).toEqual(draws(random));
  });

  test('leaves a shallow copy of itself where it was', () => {
    const random = seeded(7);
    const copy = { ...random };
    shuffled(random, draws(random));
    expect(draws(copy)).toEqual(draws(seeded(7)));
  });

  test('starts evenly over neighbouring seeds', () => {
    const firstDraws = range(2400).map((seed) => below(seeded(seed), 4));
    expectEven(firstDraws, 4);
  });
});

test('below gives each whole number under its count', () => {
  const random = seeded(1);
  const rolls = range(6000).map(() => below(random, 6));
  expect(new Set(rolls)).toEqual(new Set([0, 1, 2, 3, 4, 5]));
  expectEven(rolls, 6);
});

test('fraction spreads from 0 up to 1', () => {
  const random = seeded(1);
  const fifths = range(5000).map(() => Math.floor(fraction(random) * 5));
  expect(new Set(fifths)).toEqual(new Set([0, 1, 2, 3, 4]));
  expectEven(fifths, 5);
});

test('pick takes any item', () => {
  const random = seeded(1);
  const picks = range(3000).map(() => pick(random, ['a', 'b', 'c']));
  expectEven(picks, 3);
});

describe('shuffled', () => {
  test('gives every order evenly, and leaves its input alone', () => {
    const random = seeded(1);
    const cards = Object.freeze(['a', 'b', 'c']);
    const orders = range(6000).map(() => shuffled(random, cards).join(''));
    expectEven(orders, 6);
  });

  test('takes no cards, or one', () => {
    expect([[], ['a']].map((cards) => shuffled(seeded(1), cards))).toEqual([[], ['a']]);
  });
});

test('subSeed gives valid seeds, and neighbouring families share none', () => {
  const seeds = [0, 1, 2, MAX_SEED].flatMap((seed) => range(500).map((n) => subSeed(seed, n)));
  expect(new Set(seeds).size).toBe(2000);
  expect(seeds.filter((seed) => !Number.isInteger(seed) || seed < 0 || seed > MAX_SEED)).toEqual([]);
});
