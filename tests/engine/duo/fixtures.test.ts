// Finished saves must replay for ever. If a change fails here, it needs a new rules version, not a new fixture.
import { readdirSync, readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { games } from '../../../src/engine/index.ts';

const FOLDER = new URL('./fixtures/', import.meta.url);
const FIXTURES = readdirSync(FOLDER).map((file) => [file, JSON.parse(readFileSync(new URL(file, FOLDER), 'utf8'))]);

test.each(FIXTURES)('%s replays to the same monsters, HP and outcome', (_, { save, expected }) => {
  const game = games[save.game];
  let state = game.setup({ seats: save.players.length, seed: save.seed, options: save.options, rules: save.rules });
  for (const action of save.actions) {
    const result = game.reduce(state, action);
    expect(result.reason).toBeUndefined();
    state = result.state;
  }
  const { slain, monster, turns, players } = game.view(state, 'all');
  expect({ outcome: game.outcome(state), slain, monster, turns, players }).toEqual(expected);
});

test('every rules version has a fixture', () => {
  expect(new Set(FIXTURES.map(([, { save }]) => save.rules)).size).toBe(games.duo.rules);
});
