import { expect, test } from 'vitest';
import { BOSSES, CHALLENGES, DOORS, dungeonCard } from '../../../src/engine/five-minute/dungeon-cards.ts';
import { cardsOf, heroCard } from '../../../src/engine/five-minute/hero-cards.ts';
import { HEROES } from '../../../src/engine/five-minute/heroes.ts';
import {
  BOSS_DOORS,
  BOSS_SYMBOLS,
  CHALLENGE_IDS,
  COLOUR_OF,
  DECKS,
  DOOR_IDS,
  faceOf,
  idsOf,
  SYMBOLS,
} from './rulebook.ts';

test.each(Object.keys(DECKS))('the %s deck has its 40 cards', (colour) => {
  expect(cardsOf(colour)).toHaveLength(40);
  expect(cardsOf(colour).toSorted()).toEqual(idsOf(colour).toSorted());
  for (const card of cardsOf(colour).map(heroCard)) expect(card.action ?? card.pays.join('')).toBe(faceOf(card.id));
});

test('each colour has its two heroes', () => {
  expect(Object.fromEntries(Object.entries(HEROES).map(([id, { colour }]) => [id, colour]))).toEqual(COLOUR_OF);
});

test('there are 40 doors and 10 challenges, each with a name of its own', () => {
  expect([DOORS.length, CHALLENGES.length]).toEqual([40, 10]);
  expect([...DOORS, ...CHALLENGES].map(({ id }) => id)).toEqual([...DOOR_IDS, ...CHALLENGE_IDS]);
  expect(new Set([...DOORS, ...CHALLENGES].map(({ name }) => name)).size).toBe(50);
});

test.each(Object.entries(SYMBOLS))('every %s shows its symbols', (type, all) => {
  for (const letters of all) expect(dungeonCard(`${type}-${letters}`)).toMatchObject({ type, symbols: [...letters] });
});

test('the five bosses have their doors and symbols', () => {
  expect(BOSSES.map(({ doors }) => doors)).toEqual(BOSS_DOORS);
  expect(BOSSES.map(({ symbols }) => symbols)).toEqual(BOSS_SYMBOLS);
});

test('an unknown id is an error that quotes it', () => {
  expect(() => heroCard('red-S-6')).toThrow('"red-S-6"');
  expect(() => dungeonCard('boss-6')).toThrow('"boss-6"');
});
