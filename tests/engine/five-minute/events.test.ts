import { describe, expect, test } from 'vitest';
import { EVENT_IDS } from './rulebook.ts';
import { inDungeon } from './table.ts';

const at = (event, more = {}) => inDungeon({ pile: `event-${event} monster-SS person-AR`, ...more });

test('an event waits with the clock running, and nothing else is legal', () => {
  const table = at('pass', { hands: ['S heal wild-card H'], toss: true }).wait(4000);
  expect([table.clock, table.waitingOn]).toEqual([{ msLeft: 296_000, running: true }, [0, 1, 2]]);
  for (const move of ['play S', 'play heal 0', 'play wild-card', 'toss S', 'discard S']) {
    expect(table.whyNot(0, move)).toMatch(/event|nothing to discard/);
  }
  expect(table.whyNot(1, 'ability H H H')).toMatch(/event comes first/);
});

test('a door cannot be accepted', () => {
  expect(inDungeon().whyNot(0, 'accept')).toMatch(/Only an event/);
});

test.each(EVENT_IDS)('Cancel or the Grenade stops %s', (id) => {
  for (const card of ['cancel', 'holy-hand-grenade']) {
    const table = inDungeon({ pile: `${id} monster-SS person-AR`, hands: [`${card} S S S`] }).does(0, `play ${card}`);
    expect([table.facing, table.hands]).toEqual([['monster-SS'], ['S S S R', 'H H H H', 'H H H H']]);
  }
});

test('everyone discards 1 of their choice, at once, and the next card waits for the last', () => {
  const table = at('discard-1', { hands: ['S A cancel H'] }).does(1, 'accept');
  expect(table.whyNot(0, 'play cancel')).toMatch(/Wait/);
  expect(table.whyNot(0, 'discard S A')).toMatch(/Choose 1/);
  table.does(2, 'discard H').does(0, 'discard A');
  expect([table.hands[0], table.waitingOn, table.facing]).toEqual(['S cancel H R', [1], ['event-discard-1']]);
  expect(table.whyNot(0, 'discard S')).toMatch(/nothing to discard/);
  expect(table.does(1, 'discard H').discards).toEqual(['A', 'H', 'H']);
  expect(table.facing).toEqual(['monster-SS']);
});

test('everyone discards 3, and a player with no more than that has nothing to choose', () => {
  const table = at('discard-3', { hands: ['S A J H', 'H H H', 'S'], decks: ['R*8', 'R*8', ''] }).does(2, 'accept');
  expect([table.waitingOn, table.discards]).toEqual([[0], ['', 'H H H', 'S']]);
  expect(table.does(0, 'discard S J H').hands).toEqual(['A R R R', 'R R R R', '']);
});

test('everyone discards their hand, however large, and refills', () => {
  const table = at('discard-hand', { hands: ['S*6'] }).does(0, 'accept');
  expect(table.discards).toEqual(['S S S S S S', 'H H H H', 'H H H H']);
  expect([table.hands, table.facing]).toEqual([Array(3).fill('R R R R'), ['monster-SS']]);
});

test('discarding the last cards loses', () => {
  expect(at('discard-hand', { decks: ['', '', ''] }).does(0, 'accept').outcome.reason).toBe('cards');
});

test('everyone passes their hand clockwise, and refills', () => {
  const table = at('pass', { hands: ['S*5', 'A', 'J*4'], decks: ['R*8', '', 'R*8'] }).does(0, 'accept');
  expect(table.hands).toEqual(['J J J J', 'S S S S S', 'A R R R']);
});

describe('an ambush', () => {
  const ambush = (pile, more = {}) => inDungeon({ pile: `event-ambush ${pile}`, ...more }).does(0, 'accept');

  test('turns up two cards, to be beaten in either order before the next turns', () => {
    const table = ambush('monster-SS person-HA obstacle-JJ', { hands: ['SA SS H H'] });
    expect(table.facing).toEqual(['monster-SS', 'person-HA']);
    table.does(0, 'play SA @person-HA', 'play H @person-HA');
    expect([table.facing, table.owed]).toEqual([['monster-SS'], 'SS']);
    expect(table.does(0, 'play SS').facing).toEqual(['obstacle-JJ']);
  });

  test('turns up only what remains above the boss', () => {
    const table = ambush('monster-SS');
    expect(table.facing).toEqual(['monster-SS']);
    expect(table.does(0, 'ability H H H').facing).toEqual(['boss-1']);
  });

  test('as the last card leads straight to the boss', () => {
    expect(ambush('').view).toMatchObject({ phase: 'play', facing: [{ id: 'boss-1' }] });
  });

  test('lets an event among the two happen first', () => {
    const table = ambush('monster-HHH event-discard-1 person-AR');
    expect(table.whyNot(0, 'play H @monster-HHH')).toMatch(/event comes first/);
    table.does(0, 'accept', 'discard H');
    expect(table.whyNot(0, 'play H @monster-HHH')).toMatch(/event comes first/);
    expect(table.does(1, 'discard H').does(2, 'discard H').facing).toEqual(['monster-HHH']);
  });

  test('of two events takes them in the order turned', () => {
    const table = ambush('event-discard-hand event-pass monster-SS', { hands: ['cancel H*3'] });
    expect(table.whyNot(0, 'play cancel @event-pass')).toMatch(/event comes first/);
    expect(table.does(0, 'play cancel').view).toMatchObject({ phase: 'event', facing: [{ id: 'event-pass' }] });
    expect(table.does(0, 'accept').facing).toEqual(['monster-SS']);
  });

  test('leaves the team stuck only when neither card can be played on', () => {
    const few = { hands: ['H', '', ''], decks: ['', '', ''] };
    expect(ambush('monster-SS person-HA', few).outcome).toBeNull();
    expect(ambush('monster-SS person-AR', few).outcome.reason).toBe('stuck');
  });
});
