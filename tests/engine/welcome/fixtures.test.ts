// Finished saves must replay for ever. If a change fails here, it needs a new rules version, not a new fixture.
import { readdirSync, readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { games } from '../../../src/engine/index.ts';

const FOLDER = new URL('./fixtures/', import.meta.url);
const FIXTURES = readdirSync(FOLDER).map((file) => [file, JSON.parse(readFileSync(new URL(file, FOLDER), 'utf8'))]);

const summary = ({ adventurer, runner, bids, encounters, success }) => ({
  adventurer,
  runner,
  drawn: bids.flatMap(({ monster }) => monster ?? []).join(' '),
  hp: encounters.map(({ hp }) => hp),
  success,
});

test.each(FIXTURES)('%s replays to the same rounds and outcome', (_, { save, expected }) => {
  const game = games[save.game];
  let state = game.setup({ seats: save.players.length, seed: save.seed, options: save.options, rules: save.rules });
  for (const action of save.actions) {
    const result = game.reduce(state, action);
    expect(result.reason).toBeUndefined();
    state = result.state;
  }
  expect({ outcome: game.outcome(state), rounds: game.view(state, 'all').history.map(summary) }).toEqual(expected);
});

test('every rules version has a fixture', () => {
  expect(new Set(FIXTURES.map(([, { save }]) => save.rules)).size).toBe(games.welcome.rules);
});
