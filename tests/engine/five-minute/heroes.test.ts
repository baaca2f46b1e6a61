import { expect, test } from 'vitest';
import { ONE_OF_EACH, SUPPORTERS } from './rulebook.ts';
import { inDungeon } from './table.ts';

const worksOn = (hero, move) => ONE_OF_EACH.filter((pile) => inDungeon({ hero, pile }).whyNot(0, move) === null);

test.each([
  ['barbarian', 'monster-SS'],
  ['paladin', 'monster-SS'],
  ['gladiator', 'person-HA'],
  ['ranger', 'person-HA'],
  ['sorceress', 'obstacle-JJ'],
  ['ninja', 'obstacle-JJ'],
])('the %s beats %s, and no other type of card', (hero, pile) => {
  expect(worksOn(hero, 'ability H H H')).toEqual([pile]);
  expect(inDungeon({ hero, pile }).does(0, 'ability H H H').view.behind).toEqual([pile]);
});

test.each(SUPPORTERS)('the %s may act on any card but an event, and leaves it standing', (hero) => {
  const move = hero === 'huntress' ? 'ability H H H 1' : 'ability H H H';
  expect(worksOn(hero, move)).toEqual(ONE_OF_EACH.filter((id) => id !== 'event-pass'));
  expect(inDungeon({ hero, decks: ['', '', ''] }).does(0, move).owed).toBe('SS');
});

test('the valkyrie has every other player draw 2', () => {
  expect(inDungeon({ hero: 'valkyrie', hands: ['H*8'] }).does(0, 'ability H H H').handSizes).toEqual([5, 6, 6]);
});

test('the huntress has another player draw 4', () => {
  const table = inDungeon({ hero: 'huntress' });
  expect(table.whyNot(0, 'ability H H H 0')).toMatch(/another player/);
  expect(table.whyNot(0, 'ability H H H')).toMatch(/Choose a player/);
  expect(table.does(0, 'ability H H H 2').handSizes).toEqual([4, 4, 8]);
});

test('the wizard freezes the clock', () => {
  const table = inDungeon({ hero: 'wizard' }).does(0, 'ability H H H').wait(9000);
  expect(table.clock).toEqual({ msLeft: 300_000, running: false });
});

test('the thief draws 5', () => {
  expect(inDungeon({ hero: 'thief' }).does(0, 'ability H H H').hands).toEqual(['H R R R R R', 'H H H H', 'H H H H']);
});
