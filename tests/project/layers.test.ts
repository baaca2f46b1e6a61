import { spawnSync } from 'node:child_process';
import { cpSync, mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { tmpdir } from 'node:os';
import { dirname, join, posix } from 'node:path';
import { afterAll, beforeAll, describe, expect, test } from 'vitest';

/** Lint has no list of games, so it has to hold for one that it has never met. */
const GAMES = ['welcome', 'five-minute', 'quest', 'duo', 'unheard-of'];
const BELOW = {
  engine: [],
  bots: ['engine'],
  store: ['bots', 'engine'],
  ui: ['store', 'bots', 'engine'],
  cli: ['bots', 'engine'],
};
const SHARED = { engine: 'engine/core', bots: 'bots/core', store: 'store', ui: 'ui/kit', cli: 'cli' };
const GAME_LAYERS = ['engine', 'bots', 'ui'];

/** Every kind of folder in a layer. An override replaces those before it, so it has to repeat its layer's limits. */
const foldersOf = (layer) =>
  GAME_LAYERS.includes(layer) ? [layer, SHARED[layer], ...GAMES.map((game) => `${layer}/${game}`)] : [layer];

const holds = (folder, code, allowed) => ({ folder, code, allowed });
const importsPackage = (folder, name, allowed) => holds(folder, `import '${name}';`, allowed);

function imports(folder, file, allowed) {
  const path = posix.relative(folder, file);
  return importsPackage(folder, path.startsWith('.') ? path : `./${path}`, allowed);
}

const pureFolders = [...foldersOf('engine'), ...foldersOf('bots')];
const appFolders = ['store', 'ui/shell', ...foldersOf('ui')];

const RULES = {
  'imports run one way': Object.entries(BELOW).flatMap(([layer, below]) =>
    foldersOf(layer).flatMap((folder) =>
      Object.entries(SHARED).map(([other, shared]) =>
        imports(folder, `${shared}/thing.ts`, other === layer || below.includes(other)),
      ),
    ),
  ),

  'no game imports another, from any depth': GAME_LAYERS.flatMap((layer, height) =>
    GAMES.flatMap((game) => [`${layer}/${game}`, `${layer}/${game}/deep/down`]).flatMap((folder) =>
      GAME_LAYERS.slice(0, height + 1).flatMap((target) =>
        GAMES.map((game) => imports(folder, `${target}/${game}/cards.ts`, folder.includes(game))),
      ),
    ),
  ),

  'a game imports its own folders, from any depth': GAME_LAYERS.flatMap((layer) =>
    ['', '/deep', '/deep/down'].map((below) => imports(`${layer}/quest${below}`, `${layer}/quest/map/tile.ts`, true)),
  ),

  'shared folders import no game': GAME_LAYERS.flatMap((layer) =>
    GAMES.flatMap((game) => [
      imports(SHARED[layer], `${layer}/${game}/thing.ts`, false),
      imports(`${SHARED[layer]}/deep`, `engine/${game}/cards.ts`, false),
    ]),
  ),

  'nothing reaches every game through a registry above it': pureFolders
    .filter((folder) => folder.includes('/'))
    .flatMap((folder) => [folder, `${folder}/deep`])
    .flatMap((folder) => [imports(folder, 'engine/index.ts', false), imports(folder, 'bots/index.ts', false)]),

  'registries name every game': [
    ...GAMES.flatMap((game) => [
      imports('engine', `engine/${game}/index.ts`, true),
      imports('bots', `bots/${game}/index.ts`, true),
      imports('cli', `bots/${game}/index.ts`, true),
      holds('store', `export const load = () => import('../engine/${game}/index.ts');`, true),
      holds('store', `export const load = () => import('../bots/${game}/index.ts');`, true),
      holds('ui', `export const load = () => import('./${game}/Table.tsx');`, true),
    ]),
    imports('bots', 'engine/index.ts', true),
    imports('cli', 'engine/index.ts', true),
    imports('cli', 'bots/index.ts', true),
  ],

  'the app never loads every game at once': appFolders.flatMap((folder) =>
    ['engine/index.ts', 'bots/index.ts', 'engine/index', 'bots'].map((file) => imports(folder, file, false)),
  ),

  'the page sees no state': GAMES.flatMap((game) =>
    ['ui', 'ui/shell', `ui/${game}`, `ui/${game}/deep`].flatMap((folder) => [
      ...['state.ts', 'rules.ts', 'state'].map((file) => imports(folder, `engine/${game}/${file}`, false)),
      imports(folder, `engine/${game}/queries.ts`, true),
    ]),
  ),

  'each layer keeps to its packages': [
    ...pureFolders.flatMap((folder) => [
      ...['react', 'react-dom/client', 'zustand', 'idb-keyval', 'node:fs', '~icons/game-icons/torch'].map((name) =>
        importsPackage(folder, name, false),
      ),
      importsPackage(folder, 'pure-rand/distribution/uniformInt', true),
    ]),
    ...appFolders.flatMap((folder) => [
      importsPackage(folder, 'node:fs', false),
      importsPackage(folder, 'node:fs/promises', false),
      importsPackage(folder, 'zustand', true),
    ]),
    importsPackage('cli', 'react', false),
    importsPackage('cli', 'node:util', true),
  ],

  'the engine and bots have no DOM, clock or unseeded chance': [
    'document.title',
    'window.innerWidth',
    'globalThis.document',
    'localStorage.length',
    'Date.now()',
    'new Date()',
    'performance.now()',
    'setTimeout(() => 0)',
    'Math.random()',
    'crypto.randomUUID()',
  ].flatMap((code) =>
    ['engine', 'engine/core', 'engine/quest', 'bots', 'bots/core', 'bots/duo/deep', 'store'].map((folder) =>
      holds(folder, `export const value = ${code};`, folder === 'store'),
    ),
  ),

  'a lazy import, a type or a re-export is still an import': [
    "export const load = () => import('../quest/cards.ts');",
    "export type { Room } from '../quest/cards.ts';",
    "export * from '../quest/cards.ts';",
  ].map((code) => holds('engine/welcome', code, false)),
};

describe('lint', () => {
  const samples = Object.values(RULES).flat();
  const nameOf = (sample) => `sample-${samples.indexOf(sample)}.ts`;
  const refused = new Set();
  let root = '';

  beforeAll(() => {
    root = mkdtempSync(join(tmpdir(), 'layers-'));
    const config = JSON.parse(readFileSync(new URL('../../biome.json', import.meta.url), 'utf8'));
    writeFileSync(join(root, 'biome.json'), JSON.stringify({ ...config, vcs: { enabled: false } }));
    for (const plugin of config.plugins) cpSync(plugin, join(root, plugin));
    for (const sample of samples) {
      const file = join(root, 'src', sample.folder, nameOf(sample));
      mkdirSync(dirname(file), { recursive: true });
      writeFileSync(file, `${sample.code}\n`);
    }
    const biome = createRequire(import.meta.url).resolve('@biomejs/biome/bin/biome');
    const lint = spawnSync(process.execPath, [biome, 'lint', '--reporter=github', '--max-diagnostics=none', 'src'], {
      cwd: root,
      encoding: 'utf8',
    });
    for (const [, name] of lint.stdout.matchAll(
      /^::error title=(?:plugin|lint\/\w+\/no\w*Restricted).*?(sample-\d+\.ts)/gm,
    )) {
      refused.add(name);
    }
    if (refused.size === 0) throw new Error(`Biome refused nothing:\n${lint.stderr}`);
  }, 60_000);

  afterAll(() => rmSync(root, { recursive: true, force: true }));

  test.each(Object.entries(RULES))('%s', (_, cases) => {
    const misjudged = cases.filter((sample) => refused.has(nameOf(sample)) === sample.allowed);
    expect(misjudged).toEqual([]);
  });
});
