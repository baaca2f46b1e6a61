import { expect, test } from 'vitest';
import { LEVELS, type Level } from '../../../src/bots/core/contract.ts';
import { fiveMinuteBots } from '../../../src/bots/five-minute/index.ts';
import { decide } from '../../../src/bots/index.ts';
import { at, range } from '../../../src/engine/core/lists.ts';
import { fiveMinute } from '../../../src/engine/five-minute/index.ts';
import type { FiveMinuteState } from '../../../src/engine/five-minute/state.ts';
import { after, answer } from './position.ts';

/** Every state of a match in which the first seat with an answer moves. Levels go round the table. */
function playOut(seats: number, levels: readonly Level[], seed: number): FiveMinuteState[] {
  const from = 1 + (seed % 4);
  let state = fiveMinute.setup({ seats, seed, options: { from, to: from + 1, toss: seed % 3 === 0 } });
  const states: FiveMinuteState[] = [];
  while (!fiveMinute.outcome(state)) {
    if (states.push(state) > 1000) throw new Error(`seed ${seed} does not end`);
    const action = fiveMinute
      .waitingOn(state)
      .map((seat) => answer(state, seat, { level: at(levels, seat % levels.length), seed: states.length * 5 + seat }))
      .find((move) => move !== null);
    if (!action) throw new Error(`nobody answers with seed ${seed}`);
    state = after(state, action);
  }
  return states;
}

const TEAMS = [...LEVELS.map((level) => [level]), LEVELS, ['hard', 'normal'] as const];

test.each([2, 3, 4, 5])('with %i seats, some seat always answers, legally, until the match ends', (seats) => {
  for (const [place, levels] of TEAMS.entries()) {
    for (const seed of range(3)) expect(playOut(seats, levels, 3 * place + seed).length).toBeGreaterThan(seats);
  }
});

test('a choice does not change when only hidden cards do', () => {
  for (const [seed, state] of playOut(4, LEVELS, 2).entries()) {
    const other = fiveMinute.imagine(fiveMinute.view(state, null), seed);
    for (const seat of fiveMinute.waitingOn(state)) {
      const company = { level: at(LEVELS, seed % LEVELS.length), seed };
      expect(answer(other, seat, company)).toEqual(answer(state, seat, company));
    }
  }
});

test('a bot just gets ready, and is quicker at harder levels', () => {
  const state = fiveMinute.setup({ seats: 2, seed: 1 });
  const view = fiveMinute.view(state, 1);
  const legal = fiveMinute.legal(state, 1);
  expect(decide({ game: 'five-minute', level: 'easy', view, legal, seed: 1 })).toEqual({ type: 'ready', seat: 1 });
  for (const seed of range(20)) {
    const waits = LEVELS.map((level) =>
      fiveMinuteBots.thinkingTime({ view, kind: 'play', forced: false, level, seed }),
    );
    expect(waits).toEqual(waits.toSorted((a, b) => b - a));
    expect(Math.min(...waits)).toBeGreaterThan(1000);
  }
});
