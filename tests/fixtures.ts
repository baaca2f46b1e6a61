import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { games } from '../src/engine/index.ts';

/** Every game's finished saves, each with what it is expected to replay to. */
export const FIXTURES = Object.keys(games).flatMap((game) => {
  const folder = join(process.cwd(), 'tests/engine', game, 'fixtures');
  // A game without any fails one test, in engine/fixtures.test.ts, rather than every file that imports this one.
  if (!existsSync(folder)) return [];
  return readdirSync(folder).map((file) => ({
    name: `${game}/${file}`,
    ...JSON.parse(readFileSync(join(folder, file), 'utf8')),
  }));
});

export const fixturesOf = (game) => FIXTURES.filter(({ save }) => save.game === game);
