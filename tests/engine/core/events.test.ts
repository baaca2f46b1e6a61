import { expect, test } from 'vitest';
import { isChapter, seenBy } from '../../../src/engine/core/events.ts';

const open = Object.freeze({ type: 'traded', seat: 0 });
const whole = Object.freeze({ ...open, secret: { seats: [0, 2], card: 'torch' } });

test.each([0, 2, 'all'])('viewer %s is in on the secret', (viewer) => {
  expect(seenBy(whole, viewer)).toEqual(whole);
});

test.each([1, null])('viewer %s gets no trace of the secret', (viewer) => {
  expect(seenBy(whole, viewer)).toStrictEqual(open);
});

test('an event with no secret is the same for everyone', () => {
  expect([0, null, 'all'].map((viewer) => seenBy(open, viewer))).toEqual([open, open, open]);
});

test('isChapter picks out chapters', () => {
  const chapter = { type: 'chapter', kind: 'round', number: 2 };
  expect([open, chapter].filter(isChapter)).toEqual([chapter]);
});
