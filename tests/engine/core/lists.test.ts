import { expect, test } from 'vitest';
import { at, takeTop, without } from '../../../src/engine/core/lists.ts';

test('at throws rather than give nothing', () => {
  expect(at([0, 5], 0)).toBe(0);
  for (const index of [-1, 2]) expect(() => at([0, 5], index)).toThrow(RangeError);
});

test("takeTop takes a pile's last card, and throws on an empty pile", () => {
  const pile = ['orc', 'lich'];
  expect([takeTop(pile), takeTop(pile)]).toEqual(['lich', 'orc']);
  expect(() => takeTop(pile)).toThrow(RangeError);
});

test('without takes out one copy for each entry, and ignores what is not there', () => {
  expect(without(Object.freeze(['orc', 'lich', 'orc']), ['orc', 'dragon'])).toEqual(['lich', 'orc']);
});
