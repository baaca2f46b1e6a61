import { expect, test } from 'vitest';
import { ONE_OF_EACH } from './rulebook.ts';
import { inDungeon } from './table.ts';

const holding = (card, more = {}) => inDungeon({ hands: [`${card} S A J`], ...more });
const worksOn = (card, players = '') =>
  ONE_OF_EACH.filter((pile) => holding(card, { pile }).whyNot(0, `play ${card} ${players}`) === null);

test.each([
  ['fireball', ['monster-SS']],
  ['smite', ['monster-SS']],
  ['mighty-leap', ['obstacle-JJ']],
  ['sprint', ['obstacle-JJ']],
  ['backstab', ['person-HA']],
  ['snipe', ['person-HA']],
  ['cancel', ['event-pass']],
  ['holy-hand-grenade', ONE_OF_EACH],
])('%s beats %j, and nothing else', (card, targets) => {
  expect(worksOn(card)).toEqual(targets);
  for (const pile of targets)
    expect(holding(card, { pile, to: 1 }).does(0, `play ${card}`).view.behind).toEqual([pile]);
});

test.each([
  ['wild-card', ''],
  ['magic-bomb', ''],
  ['divine-shield', ''],
  ['enrage', '0 1'],
  ['heal', '0'],
  ['healing-herbs', '0'],
  ['health-potion', ''],
  ['steal', '1'],
  ['donation', '1'],
])('%s is legal on any card but an event, even to no effect', (card, players) => {
  expect(worksOn(card, players)).toEqual(ONE_OF_EACH.filter((id) => id !== 'event-pass'));
});

test.each([
  ['wild-card', 'S', 'A'],
  ['wild-card', 'J', 'S'],
  ['A', 'J', 'wild-card'],
  ['wild-card', 'A', 'wild-card'],
])('a Wild Card stands for whichever symbol is missing last: %s, %s, %s', (first, second, last) => {
  const table = holding('wild-card*2', { pile: 'obstacle-SAJ monster-SS' }).does(0, `play ${first}`, `play ${second}`);
  expect(table.facing).toEqual(['obstacle-SAJ']);
  expect(table.does(0, `play ${last}`).view.facing).toEqual([{ id: 'monster-SS', owed: ['S', 'S'], wilds: 0 }]);
});

test('a Magic Bomb pays one of each symbol', () => {
  expect(holding('magic-bomb', { pile: 'boss-1' }).does(0, 'play magic-bomb').owed).toBe('SAJJ');
  expect(holding('magic-bomb', { pile: 'mini-boss-SHARJ' }).does(0, 'play magic-bomb').facing).toEqual(['boss-1']);
});

test('Divine Shield freezes the clock, and everyone draws 1 before anyone refills', () => {
  const table = holding('divine-shield').does(0, 'play divine-shield');
  expect([table.clock.running, table.handSizes]).toEqual([false, [4, 5, 5]]);
});

test('Enrage has two different players draw 3 each', () => {
  for (const players of ['', '1', '1 1', '0 1 2', '1 3']) {
    expect(holding('enrage').whyNot(0, `play enrage ${players}`)).toMatch(/two different/);
  }
  expect(holding('enrage').does(0, 'play enrage 1 2').handSizes).toEqual([4, 7, 7]);
  expect(holding('enrage').does(0, 'play enrage 2 0').handSizes).toEqual([6, 4, 7]);
});

test('Heal puts a discard pile on top of its deck, in order, and views remember it', () => {
  const table = holding('heal', { discards: ['SS AA JJ', 'A'] }).does(0, 'play heal 0');
  expect([table.hands[0], table.discards, table.revealed]).toEqual(['S A J SS', ['', 'A', ''], false]);
  expect(table.view.players[0]).toMatchObject({ deckSize: 10, healed: ['purple-JJ-1', 'green-AA-1'] });
});

test('Heal brings back a player who was out of cards', () => {
  const table = inDungeon({ hands: ['heal', ''], decks: ['R', ''], discards: ['', 'S A J'] });
  expect(table.does(0, 'play heal 1').hands[1]).toBe('S A J');
});

test.each([0, 2])('Healing Herbs give seat %i its top 4 discards', (seat) => {
  const table = holding('healing-herbs', { discards: Array(3).fill('J J A A S') }).does(
    0,
    `play healing-herbs ${seat}`,
  );
  expect(table.hands[seat]).toMatch(/ J J A A$/);
  expect(table.discards).toEqual(Array(3).fill('J J A A S').with(seat, 'S'));
});

test('a Health Potion gives everyone their top 3 discards, or all they have', () => {
  const table = holding('health-potion', { discards: ['J J A S', 'A'] }).does(0, 'play health-potion');
  expect(table.hands).toEqual(['S A J J J A', 'H H H H A', 'H H H H']);
  expect(table.discards).toEqual(['S', '', '']);
});

test('Steal takes a whole hand, and its owner refills', () => {
  expect(holding('steal').does(0, 'play steal 2').hands).toEqual(['S A J H H H H', 'H H H H', 'R R R R']);
});

test('Donation gives a whole hand, and its giver refills', () => {
  expect(holding('donation').does(0, 'play donation 2').hands).toEqual(['R R R R', 'H H H H', 'H H H H S A J']);
});

test.each(['steal', 'donation'])('%s needs another player', (card) => {
  expect(holding(card).whyNot(0, `play ${card} 0`)).toMatch(/another player/);
});
