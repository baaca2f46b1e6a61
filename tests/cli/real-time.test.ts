import { expect, test } from 'vitest';
import { run } from '../../src/cli/run.ts';
import type { Results } from '../../src/cli/sim/simulate.ts';

function sim(flags: string): string {
  let text = '';
  const stream = { write: (more: string) => (text += more) };
  run(['sim', 'five-minute', '--to', '1', ...flags.split(' ')], { out: stream, err: stream });
  return text;
}

const results = (flags: string): Results => JSON.parse(sim(`--json ${flags}`));

test('the stand-in and three bots beat the first boss, and it gets its share', () => {
  const { seats, secondsLeft } = results('--seats stand-in,normal,normal,normal --games 20');
  expect(seats[0]?.share).toBeGreaterThanOrEqual(0.7);
  expect(seats[0]?.cards).toBeGreaterThanOrEqual(0.2);
  expect(seats.reduce((sum, { cards = 0 }) => sum + cards, 0)).toBeCloseTo(1);
  expect(secondsLeft?.max).toBeLessThan(300);
});

test('the report shows cards played, time left and endings, and is the same each time', () => {
  const text = sim('--seats easy,hard,stand-in --games 3');
  for (const words of ['Cards played', 'Time left in a win', 'Ended by: won']) expect(text).toContain(words);
  expect(sim('--seats easy,hard,stand-in --games 3')).toBe(text);
});

test('a short clock runs out, and no clock leaves no time to report', () => {
  expect(results('--seats normal,random --games 3 --seconds 5').endings).toEqual({ time: 3 });
  expect(results('--games 2 --seconds 0').secondsLeft).toBeUndefined();
});

test.each([
  ['--toss --games 1', true],
  ['--games 1 --toss', true],
  ['--games 1 --toss true', true],
  ['--games 1 --toss false', false],
  ['--games 1 --toss=false', false],
])('%s', (flags, toss) => {
  expect(results(flags).options).toMatchObject({ toss });
});

test('a bad value for a flag is named', () => {
  expect(sim('--toss maybe')).toContain('toss must be true or false, not "maybe"');
});
