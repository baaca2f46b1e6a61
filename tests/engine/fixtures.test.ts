// Finished saves must replay for ever. If a change fails here, it needs a new rules version, not a new fixture.
import { expect, test } from 'vitest';
import { games } from '../../src/engine/index.ts';
import { FIXTURES, fixturesOf } from '../fixtures.ts';
import { viewAfter } from '../saves.ts';

const roundInBrief = ({ adventurer, runner, bids, encounters, success }) => ({
  adventurer,
  runner,
  drawn: bids.flatMap(({ monster }) => monster ?? []).join(' '),
  hp: encounters.map(({ hp }) => hp),
  success,
});

/** A fixture expects fields of the last view, and these stand in for the ones that are too long. */
const BRIEFLY = {
  welcome: ({ history }) => ({ rounds: history.map(roundInBrief) }),
  quest: ({ rooms }) => ({ rooms: rooms.length }),
};

test.each(FIXTURES)('$name replays to the same end', ({ save, expected }) => {
  const view = viewAfter(save);
  expect(expected.outcome).toBeTruthy();
  expect({ ...view, ...BRIEFLY[save.game]?.(view) }).toMatchObject(expected);
});

test.each(Object.keys(games))('every rules version of %s has a fixture', (game) => {
  expect(new Set(fixturesOf(game).map(({ save }) => save.rules)).size).toBe(games[game].rules);
});
