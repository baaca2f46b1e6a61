import { expect, test } from 'vitest';
import { fiveMinute } from '../../../src/engine/five-minute/index.ts';
import { playMatches } from '../suite/matches.ts';
import { adapter } from './adapter.ts';
import { inDungeon } from './table.ts';

const frozen = (more = {}) => inDungeon({ hands: ['S divine-shield H H'], ...more }).does(1, 'ability H H H');

test('a tick takes its milliseconds off, down to zero', () => {
  const table = inDungeon().wait(0).wait(1234);
  expect(table.clock).toEqual({ msLeft: 298_766, running: true });
  expect(table.wait(1_000_000).clock).toEqual({ msLeft: 0, running: false });
});

test('a tick while the clock is stopped changes nothing', () => {
  const table = frozen();
  const before = table.state;
  expect([table.wait(400_000).state, table.events]).toEqual([before, []]);
});

test.each(['play S', 'toss H'])('%s ends a freeze', (move) => {
  const table = frozen({ toss: true }).does(0, move);
  expect(table.events).toContainEqual({ type: 'thawed' });
  expect(table.wait(1000).clock).toEqual({ msLeft: 299_000, running: true });
});

test('a freeze outlasts Divine Shield, an ability, a new card and an event with its discards', () => {
  const table = frozen({ pile: 'monster-SS event-discard-1 person-AR' });
  table.does(0, 'play divine-shield', 'ability S H H', 'accept');
  for (const seat of [0, 1, 2]) table.does(seat, 'discard R');
  expect([table.facing, table.clock.running]).toEqual([['person-AR'], false]);
});

test('merging neighbouring ticks replays to the same state', () => {
  const ticking = { ...adapter, weight: (action) => (action.type === 'tick' ? 40 : adapter.weight(action)) };
  let merges = 0;
  for (const { config, moments } of playMatches(ticking)) {
    const merged = [];
    for (const { action } of moments.slice(0, -1)) {
      const joins = action.type === 'tick' && merged.at(-1)?.type === 'tick';
      merged.push(joins ? { type: 'tick', ms: merged.pop().ms + action.ms } : action);
      if (joins) merges++;
    }
    const replayed = merged.reduce((state, action) => fiveMinute.reduce(state, action).state, fiveMinute.setup(config));
    expect(replayed).toEqual(moments.at(-1).state);
  }
  expect(merges).toBeGreaterThan(50);
});
