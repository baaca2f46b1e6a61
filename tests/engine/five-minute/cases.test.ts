// Cases that other versions of the game got wrong.
import { expect, test } from 'vitest';
import { inDungeon } from './table.ts';

test('drawing from an empty deck draws nothing, and play goes on', () => {
  const table = inDungeon({ hands: ['S S H'], decks: [''] }).does(0, 'play S');
  expect([table.hands[0], table.outcome]).toEqual(['S H', null]);
});

test('Divine Shield at 3:00, then an ability, then a card: 3:00 until the card', () => {
  const table = inDungeon({ hands: ['divine-shield A H H'] }).wait(120_000);
  table.does(0, 'play divine-shield').wait(5000).does(0, 'ability H H R').wait(5000);
  expect(table.clock).toEqual({ msLeft: 180_000, running: false });
  expect(table.does(0, 'play A').wait(1000).clock).toEqual({ msLeft: 179_000, running: true });
});

test('Donation with two other cards: the receiver gains two, no discard pile changes, the giver refills', () => {
  const table = inDungeon({ hands: ['donation S A'], discards: ['J'] }).does(0, 'play donation 1');
  expect(table.hands).toEqual(['R R R R', 'H H H H S A', 'H H H H']);
  expect(table.discards).toEqual(['J', '', '']);
});

test('when the last door falls the boss appears, and nothing is won yet', () => {
  const table = inDungeon({ pile: 'monster-SS', to: 1 }).does(0, 'ability H H H');
  expect([table.facing, table.owed, table.outcome]).toEqual([['boss-1'], 'SSAAJJJ', null]);
});

test('two players press the last sword at once: one pays, and the other keeps the card', () => {
  const table = inDungeon({ pile: 'monster-SS monster-SA', hands: ['S S H H', 'S H H H'] }).does(0, 'play S', 'play S');
  expect(table.whyNot(1, 'play S @monster-SS')).toMatch(/Too late/);
  expect([table.hands[1], table.owed]).toEqual(['S H H H', 'SA']);
});

test('Heal on a player with 3 discards and 10 played cards returns three', () => {
  const pile = 'mini-boss-SSSJJJ mini-boss-RRRRJJ';
  const table = inDungeon({ pile, hands: ['heal', 'S*3 J*3 R*4 H*4'], discards: ['', 'A A A'] });
  table.does(1, ...[...'SSSJJJRRRR'].map((sign) => `play ${sign}`)).does(0, 'play heal 1');
  const { deckSize, played, discard } = table.view.players[1];
  expect([deckSize, played.length, discard]).toEqual([8 + 3, 10, []]);
});
