import { exec, spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { promisify } from 'node:util';
import { test as base, expect, finish, start } from './page.ts';

const shell = async (line, cwd = '.') => (await promisify(exec)(line, { cwd })).stdout;

const test = base.extend({
  /** An empty folder outside the checkout, with the packed tarball installed. */
  folder: [
    // biome-ignore lint/correctness/noEmptyPattern: Playwright reads a fixture's needs from this pattern
    async ({}, provide) => {
      const folder = mkdtempSync(join(tmpdir(), 'dungeon-table-'));
      await shell(`npm pack --ignore-scripts=false --pack-destination "${folder}"`);
      const [tarball] = readdirSync(folder);
      await shell(`npm install --prefix . --prefer-offline --no-audit --no-fund ./${tarball}`, folder);
      await provide(folder);
      rmSync(folder, { recursive: true, force: true });
    },
    { scope: 'worker', timeout: 180_000 },
  ],
  baseURL: async ({ folder }, provide) => {
    const command = join(folder, 'node_modules/dungeon-table/lib/cli/main.js');
    const server = spawn(process.execPath, [command, '--port', '0'], { stdio: ['ignore', 'pipe', 'inherit'] });
    const [said] = await once(server.stdout, 'data');
    await provide(`${said}`.match(/http:\S+/)[0]);
    server.kill();
  },
});

// One worker, and so one install.
test.describe.configure({ mode: 'default' });

test('the installed command serves a game that plays to its end', async ({ page, baseURL }) => {
  expect(baseURL).toContain('//127.0.0.1:');
  await start(page, 'welcome', 'seats=human,easy&seed=1&pace=instant');
  await expect(await finish(page)).toBeVisible();
});

test('the installed simulator runs on two cores', async ({ folder }) => {
  expect(await shell('npx --no dungeon-table sim duo --games 4 --jobs 2', folder)).toContain('duo: 4 games');
});

test('the bot in the docs is at most twenty lines, and plays a match', async ({ folder }) => {
  const [, example] = readFileSync('docs/hosting.md', 'utf8').match(/## A bot of your own.*?```js\r?\n(.*?)```/s);
  expect(example.trim().split('\n').length).toBeLessThanOrEqual(20);
  writeFileSync(join(folder, 'bot.mjs'), example);
  expect(await shell('node bot.mjs', folder)).toMatch(/^(My|The easy) bot wins\n$/);
});

test('both imports have types, and nothing else is exported', async ({ folder }) => {
  writeFileSync(
    join(folder, 'typed.mts'),
    `import { games, type Seat } from 'dungeon-table';
    import { decide } from 'dungeon-table/bots';
    const game = games.welcome;
    const state = game.setup({ seats: 2, seed: 1 });
    const [view, legal] = [game.view(state, 0), game.legal(state, 0)];
    export const seat: Seat | undefined = decide({ game: game.id, level: 'easy', view, legal, seed: 1 })?.seat;
    // @ts-expect-error
    view.noSuchField;
    // @ts-expect-error
    decide({ game: 'welcome', level: 'genius', view, legal, seed: 1 });
    // @ts-expect-error
    await import('dungeon-table/lib/engine/core/contract.js');`,
  );
  const tsc = join(process.cwd(), 'node_modules/typescript/bin/tsc');
  const errors = await shell(`node "${tsc}" --strict --noEmit --module nodenext typed.mts`, folder).catch(
    (failure) => failure.stdout || failure.message,
  );
  expect(errors).toBe('');
});
