import assert from 'node:assert/strict';
import { range } from '../../../src/engine/core/lists.ts';
import { frozen, throughJson } from './matches.ts';

const NEVER_VALID = [-1, 1.5, Number.NaN, Number.POSITIVE_INFINITY, '__proto__', '', {}, { toString: 1 }, ['nonsense']];

const valuesOf = (spec) => (spec.kind === 'flag' ? [true, false] : (spec.kind === 'choice' && spec.values) || []);

function justOutside(spec, seats) {
  if (spec.kind === 'number') return [spec.min - 1, spec.max + 1, String(spec.min)];
  if (spec.kind === 'seat') return [seats, '0'];
  return spec.kind === 'flag' ? ['true', 1] : [0];
}

export const SETUP_LAWS = {
  'play covers every seat count, option and type of action'({ game, setups, types }, matches) {
    for (let seats = game.seats.min; seats <= game.seats.max; seats++) {
      assert(
        setups.some((setup) => setup.seats === seats),
        `no setup has ${seats} seats`,
      );
    }
    for (const [name, spec] of Object.entries(game.options)) {
      const tried = new Set(setups.map(({ options }) => options?.[name] ?? spec.default));
      assert(tried.size > 1, `no setup varies ${name}`);
      for (const value of valuesOf(spec)) assert(tried.has(value), `no setup has ${name} = ${value}`);
    }
    const played = matches.flatMap(({ moments }) => moments.flatMap(({ action }) => action?.type ?? []));
    assert.deepEqual(new Set(played), new Set(types));
  },

  'setup depends on its seed and on nothing unsaid'({ game, setups }) {
    const defaults = Object.fromEntries(Object.entries(game.options).map(([name, spec]) => [name, spec.default]));
    for (const setup of setups) {
      for (const seed of [0, 2 ** 32 - 1]) {
        const inFull = { seats: setup.seats, seed, rules: game.rules, options: { ...defaults, ...setup.options } };
        assert.deepEqual(game.setup(frozen(throughJson({ ...setup, seed }))), game.setup(inFull));
      }
    }
    const deals = range(10).map((seed) => JSON.stringify(game.setup({ seats: game.seats.min, seed })));
    assert.equal(new Set(deals).size, deals.length, 'two seeds give one game');
  },

  'setup throws a RangeError that names the bad field'({ game }) {
    const { min, max } = game.seats;
    const refuses = (field, change) =>
      assert.throws(
        () => game.setup({ seats: min, seed: 1, ...change }),
        { name: 'RangeError', message: new RegExp(`^"?${field}\\b`) },
        `no RangeError names ${field} in ${JSON.stringify(change)}`,
      );
    for (const seats of [min - 1, max + 1, String(min), null, undefined, ...NEVER_VALID]) refuses('seats', { seats });
    for (const seed of [2 ** 32, '1', null, undefined, ...NEVER_VALID]) refuses('seed', { seed });
    for (const rules of [0, game.rules + 1, ...NEVER_VALID]) refuses('rules', { rules });
    for (const options of [null, 'none', []]) refuses('options', { options });
    for (const name of ['nonsense', '__proto__', 'constructor']) refuses(name, { options: { [name]: 1 } });
    for (const [name, spec] of Object.entries(game.options)) {
      for (const value of [...justOutside(spec, min), ...NEVER_VALID]) refuses(name, { options: { [name]: value } });
    }
  },
};
