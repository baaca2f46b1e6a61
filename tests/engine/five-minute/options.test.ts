import { describe, expect, test } from 'vitest';
import { range } from '../../../src/engine/core/lists.ts';
import { COLOUR_OF, SUPPORTERS } from './rulebook.ts';
import { inDungeon, sitDown } from './table.ts';

test.each([2, 3, 4, 5])('the default deal to %i seats has different colours and enough supporters', (seats) => {
  const teams = range(60).map((seed) => sitDown({ seats, seed }).view.players);
  for (const team of teams) {
    const colours = team.flatMap(({ hero, extraDeck }) => [COLOUR_OF[hero], extraDeck ?? []].flat());
    expect([colours.length, new Set(colours).size]).toEqual(seats === 2 ? [4, 4] : [seats, seats]);
    expect(team.filter(({ hero }) => SUPPORTERS.includes(hero)).length).toBeGreaterThanOrEqual(seats === 2 ? 1 : 2);
  }
  expect(new Set(teams.flat().map(({ hero }) => hero)).size).toBe(10);
});

test('heroes and extraDecks are taken as given', () => {
  const table = sitDown({ heroes: ['ninja', 'paladin', 'ranger'], extraDecks: [null, 'red', null] }).begin();
  expect(table.view.players).toMatchObject([
    { hero: 'ninja', deckSize: 36 },
    { hero: 'paladin', extraDeck: 'red', deckSize: 76 },
    { hero: 'ranger', deckSize: 36 },
  ]);
});

test('random heroes leave the chosen extra decks alone', () => {
  for (const seed of range(20)) {
    const { players } = sitDown({ seed, extraDecks: ['blue', 'green', null] }).view;
    expect(players.map(({ hero }) => COLOUR_OF[hero]).toSorted()).toEqual(['purple', 'red', 'yellow']);
  }
});

test.each([
  ['heroes', { heroes: ['ninja', 'wizard'] }],
  ['heroes', { heroes: ['ninja', 'thief', 'wizard'] }],
  ['extraDecks', { extraDecks: ['red'] }],
  ['extraDecks', { extraDecks: ['red', 'red', null] }],
  ['extraDecks', { extraDecks: ['red', 'blue', 'green'] }],
  ['extraDecks', { heroes: ['ninja', 'ranger', 'wizard'], extraDecks: ['blue', null, null] }],
  ['from', { from: 3, to: 2 }],
])('setup names %s in refusing %j', (field, options) => {
  expect(() => sitDown(options)).toThrow(RangeError);
  expect(() => sitDown(options)).toThrow(new RegExp(`^${field} `));
});

test('by default a match is all five bosses, at five minutes each, with no tossing', () => {
  expect(sitDown().view).toMatchObject({ boss: 1, options: { from: 1, to: 5, seconds: 300, toss: false } });
});

test('seconds sets the clock, and 0 is none', () => {
  expect(sitDown({ seconds: 420 }).clock.msLeft).toBe(420_000);
  const table = inDungeon({ seconds: 0 }).wait(10_000_000);
  expect([table.clock, table.outcome]).toEqual([null, null]);
});

describe('tossing', () => {
  test.each(['monster-SS', 'mini-boss-SSSJJJ'])('at %s counts as played, pays nothing and draws a card', (pile) => {
    const table = inDungeon({ toss: true, pile });
    const { owed } = table;
    expect([table.does(0, 'toss H').owed, table.hands[0], table.discards[0]]).toEqual([owed, 'H H H R', '']);
    expect(table.view.players[0].played).toHaveLength(1);
  });

  test.each([
    ['without the house rule', 'H', { toss: false }, /house rule/],
    ['at the boss', 'H', { pile: 'boss-1' }, /the boss/],
    ['with an empty deck', 'H', { decks: [''] }, /your deck/],
    ['for a card that pays', 'SH', {}, /pays something/],
    ['for an action card', 'snipe', {}, /symbol card/],
  ])('is refused %s', (_, card, more, reason) => {
    expect(inDungeon({ toss: true, hands: [card], ...more }).whyNot(0, `toss ${card}`)).toMatch(reason);
  });

  test('is never what a play does', () => {
    expect(inDungeon({ toss: true }).whyNot(0, 'play H')).toMatch(/not owed/);
  });
});
