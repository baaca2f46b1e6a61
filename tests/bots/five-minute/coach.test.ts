import { expect, test } from 'vitest';
import { fiveMinuteCoach } from '../../../src/bots/five-minute/coach.ts';
import { fiveMinute } from '../../../src/engine/five-minute/index.ts';
import type { FiveMinuteState } from '../../../src/engine/five-minute/state.ts';
import { after, position } from './position.ts';

const hint = (state: FiveMinuteState, seat: number) =>
  fiveMinuteCoach.hint({ view: fiveMinute.view(state, seat), legal: fiveMinute.legal(state, seat), seed: 1 });
const odds = (state: FiveMinuteState) => fiveMinuteCoach.odds(fiveMinute.view(state, 0));

test('a hint is the seat’s own play, or nothing when a teammate has it', () => {
  const state = position('monster-SS', [
    ['barbarian', 'SS J'],
    ['wizard', 'R R H'],
  ]);
  expect(hint(state, 0)?.reason).toBe('Play Two Swords: it finishes Rat with Ambitions.');
  expect(hint(state, 1)).toBeNull();
});

test('hints alone finish a dungeon, and do not change when only hidden cards do', () => {
  let state = fiveMinute.setup({ seats: 4, seed: 3, options: { from: 3, to: 3 } });
  for (let seed = 0; !state.outcome; seed++) {
    const hints = (table: FiveMinuteState) => fiveMinute.waitingOn(table).flatMap((seat) => hint(table, seat) ?? []);
    const other = fiveMinute.imagine(fiveMinute.view(state, null), seed);
    const [first] = hints(state);
    if (!first) throw new Error('everyone is told to wait');
    expect(first.reason).toMatch(/^[A-Z].+: .+\.$/);
    expect([hints(other), odds(other)]).toEqual([hints(state), odds(state)]);
    state = after(state, first.action);
  }
  expect(state.outcome.reason).toBe('won');
});

test('the odds name the symbols that are running short, the scarcest first', () => {
  const team = (piles?: { deck: string }) =>
    position('monster-HR', [
      ['barbarian', 'S S S S J', piles],
      ['huntress', 'A A A wild-card', piles && { deck: '' }],
    ]);
  expect(odds(team())).toEqual([{ of: 'Symbols for the boss', are: 'None is running short' }]);
  expect(odds(team({ deck: 'J' }))).toEqual([
    { of: 'Jumps are too few', are: '2 left in hands and decks; the boss takes 3' },
    { of: 'Arrows are running short', are: '3 left in hands and decks; the boss takes 2' },
    { of: 'Left to make up for them', are: '1 Wild Card' },
  ]);
});
