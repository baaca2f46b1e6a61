import { describe, expect, test } from 'vitest';
import { fillOptions, quoted, readNumber, readOptions } from '../../../src/engine/core/options.ts';

const SPECS = {
  length: { kind: 'choice', values: ['full', 'short'], default: 'full' },
  seconds: { kind: 'number', min: 0, max: 3600, default: 300 },
  toss: { kind: 'flag', default: false },
  first: { kind: 'seat', default: 'random' },
  decks: { kind: 'list', values: ['red', 'blue', null], default: 'random' },
};
const DEFAULTS = { length: 'full', seconds: 300, toss: false, first: 'random', decks: 'random' };

const fill = (given) => fillOptions(SPECS, given, 3);
const read = (query) => readOptions(SPECS, new URLSearchParams(query));

describe('fillOptions', () => {
  test('fills in what is missing or undefined', () => {
    expect(fill({})).toEqual(DEFAULTS);
    expect(fill({ toss: undefined, seconds: 0 })).toEqual({ ...DEFAULTS, seconds: 0 });
  });

  test('keeps a good value of every kind', () => {
    const given = { length: 'short', seconds: 3600, toss: true, first: 2, decks: ['red', null] };
    expect(fill(given)).toEqual(given);
  });

  test.each([
    [{ length: 'long' }, 'length must be one of full, short, not "long"'],
    [{ seconds: 3601 }, 'seconds must be a whole number from 0 to 3600, not 3601'],
    [{ toss: 'yes' }, 'toss must be true or false, not "yes"'],
    [{ first: 3 }, 'first must be random, or a seat from 0 to 2, not 3'],
    [{ decks: ['red', 'pink'] }, 'decks must be random, or a list of red, blue, none, not "red,pink"'],
    [{ colour: 'red' }, '"colour" is not an option: there are length, seconds, toss, first, decks'],
    [null, 'options must be an object, not null'],
  ])('refuses %j', (given, message) => {
    expect(() => fill(given)).toThrow(new RangeError(message));
  });

  test('refuses a list with a hole in it', () => {
    expect(() => fill({ decks: Array(2) })).toThrow(/^decks must/);
  });
});

describe('readOptions', () => {
  test('reads every kind from an address', () => {
    expect(read('length=short&seconds=0&toss=true&first=1&decks=red,none, blue')).toEqual({
      length: 'short',
      seconds: 0,
      toss: true,
      first: 1,
      decks: ['red', null, 'blue'],
    });
    expect(read('toss=false&first=random&decks=random')).toEqual({ toss: false, first: 'random', decks: 'random' });
  });

  test.each(['seconds=1e3', 'seconds=', 'toss=1', 'first=-1', 'decks='])('leaves %s to be refused by name', (query) => {
    expect(() => fill(read(query))).toThrow(new RegExp(`^${query.split('=')[0]} must be`));
  });

  test.each(['colour', '__proto__', 'toString'])('knows no option called %s', (name) => {
    expect(() => read(`${name}=1`)).toThrow(`"${name}" is not an option`);
  });
});

test('readNumber reads plain digits and nothing else', () => {
  expect(['0', '4294967295'].map(readNumber)).toEqual([0, 4294967295]);
  const others = ['', ' 1', '1.5', '-1', '0x10', '9'.repeat(30)];
  expect(others.map(readNumber)).toEqual(others);
});

describe('quoted', () => {
  test('cuts a long value short', () => {
    expect(quoted('x'.repeat(500))).toBe(`"${'x'.repeat(57)}…"`);
  });

  test('takes an object that cannot be turned into text', () => {
    expect(quoted(Object.create(null))).toBe('an object');
    expect(quoted(['red', { toString: 1 }])).toBe('"red,an object"');
  });
});
