// Finished saves must replay for ever. If a change fails here, it needs a new rules version, not a new fixture.
import { readdirSync, readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { games } from '../../../src/engine/index.ts';

const FOLDER = new URL('./fixtures/', import.meta.url);
const FIXTURES = readdirSync(FOLDER).map((file) => [file, JSON.parse(readFileSync(new URL(file, FOLDER), 'utf8'))]);

test.each(FIXTURES)('%s replays to the same sheets, monsters and outcome', (_, { save, expected }) => {
  const game = games[save.game];
  let state = game.setup({ seats: save.players.length, seed: save.seed, options: save.options, rules: save.rules });
  for (const action of save.actions) {
    const result = game.reduce(state, action);
    expect(result.reason).toBeUndefined();
    state = result.state;
  }
  const { round, rooms, monsters, players } = game.view(state, 'all');
  expect({ outcome: game.outcome(state), round, rooms: rooms.length, monsters, players }).toMatchObject(expected);
});

test('every rules version has a fixture', () => {
  expect(new Set(FIXTURES.map(([, { save }]) => save.rules)).size).toBe(games.quest.rules);
});
