import { expect, test } from 'vitest';
import { nearestThatFit } from '../../src/ui/quest/map/geometry.ts';

const row = (...xs) => xs.map((x) => ({ x, y: 0 }));
const [here] = row(0);
const withinFour = (cells) => Math.max(...cells.map(({ x }) => x)) - Math.min(...cells.map(({ x }) => x)) <= 4;

test('the camera follows the nearest monsters, and leaves out one that would shrink the map', () => {
  expect(nearestThatFit([row(9, 10), row(2, 3), row(-1, 0)], here, withinFour)).toEqual(row(-1, 0, 2, 3));
});

test('the nearest path is shown however long it is, and with none the camera stays with the player', () => {
  expect(nearestThatFit([row(1, 7)], here, withinFour)).toEqual(row(1, 7));
  expect(nearestThatFit([], here, withinFour)).toEqual([here]);
});
