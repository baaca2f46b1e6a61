import { describe, expect, test } from 'vitest';
import { best } from '../../../src/bots/core/choose.ts';
import { LEVELS, type Level } from '../../../src/bots/core/contract.ts';
import { decide } from '../../../src/bots/index.ts';
import { welcomeBots } from '../../../src/bots/welcome/index.ts';
import { range } from '../../../src/engine/core/lists.ts';
import { subSeed } from '../../../src/engine/core/random.ts';
import { welcome } from '../../../src/engine/welcome/index.ts';
import type { EquipmentRule } from '../../../src/engine/welcome/runner.ts';
import type { WelcomeState } from '../../../src/engine/welcome/state.ts';
import { after } from './positions.ts';

/** Hard works out tables for each adventurer, so keeping to one keeps this quick. */
const ADVENTURER = 'mage';

const request = (state: WelcomeState, level: Level, seed: number) => ({
  game: 'welcome' as const,
  level,
  view: welcome.view(state, state.turn),
  legal: welcome.legal(state, state.turn),
  seed,
});

/** Every position of one match, checking each answer on the way. The last seat is `level`, and the rest `others`. */
function play(level: Level, others: Level, seats: number, equipment: EquipmentRule, seed: number): WelcomeState[] {
  const states: WelcomeState[] = [];
  let state = welcome.setup({ seats, seed, options: { equipment, adventurer: ADVENTURER } });
  while (!welcome.outcome(state)) {
    expect(states.push(state)).toBeLessThan(1000);
    const asked = request(state, state.turn === seats - 1 ? level : others, subSeed(seed, states.length));
    const action = decide(asked);
    expect(asked.legal).toContainEqual(action);
    if (action) state = after(state, action.type === 'choose' ? { ...action, adventurer: ADVENTURER } : action);
  }
  return states;
}

describe.each(LEVELS)('%s', (level) => {
  const slow = level === 'hard';

  describe.each(['spent', 'lasting'] as const)('with %s equipment', (rule) => {
    test.each(slow ? [rule === 'spent' ? 2 : 4] : [2, 3, 4])(
      'answers legally to the end of a match at %i seats',
      (seats) => {
        for (const seed of range(slow ? 1 : 3)) play(level, slow ? 'easy' : level, seats, rule, seed + seats);
      },
    );
  });

  const positions = play('normal', 'easy', 3, 'spent', 11).filter((_, index) => index % (slow ? 9 : 1) === 0);

  test('gives the same request the same answer, which is the one that it values most', () => {
    for (const [seed, state] of positions.entries()) {
      const asked = request(state, level, seed);
      const values = welcomeBots.assess(asked);
      expect(values.map(({ action }) => action)).toEqual(asked.legal);
      expect(decide(JSON.parse(JSON.stringify(asked)))).toEqual(best(values));
    }
  });

  test('values its choices alike when only cards hidden from it change', () => {
    let changed = 0;
    for (const [seed, state] of positions.entries()) {
      const other = welcome.imagine(welcome.view(state, state.turn), seed);
      if (`${other.pile}` !== `${state.pile}`) changed++;
      expect(welcomeBots.assess(request(other, level, seed))).toEqual(welcomeBots.assess(request(state, level, seed)));
    }
    expect(changed).toBeGreaterThan(2);
  });
});

test('decide names an unknown game or level', () => {
  const asked = request(welcome.setup({ seats: 2, seed: 1 }), 'easy', 1);
  expect(() => decide({ ...asked, game: 'chess' as never })).toThrow(RangeError);
  expect(() => decide({ ...asked, game: 'chess' as never })).toThrow(/^game must be one of welcome.*"chess"$/);
  for (const level of ['expert', 'random', 'six']) {
    expect(() => decide({ ...asked, level: level as never })).toThrow(
      new RangeError(`level must be one of easy, normal, hard, not "${level}"`),
    );
  }
});
