// Random four-seat play of Welcome to the Dungeon, against the same game on boardgame.io.
import { execFileSync, spawnSync } from 'node:child_process';
import { existsSync } from 'node:fs';
import { resolve } from 'node:path';
import { range } from '../src/engine/core/lists.ts';
import { welcome } from '../src/engine/welcome/index.ts';
import { cpuMs, percentile } from './cpu.ts';

const BASELINE = 'boardgame.io@0.50.2';
/** It is no dependency of the project, so it lives apart and is fetched when first wanted. */
const HOME = 'node_modules/.cache/baseline';
const TARGET = 50;
const ROUNDS = 3;

function installBaseline(): void {
  if (existsSync(`${HOME}/node_modules/boardgame.io`)) return;
  const command = `npm install --prefix ${HOME} --silent --no-audit --ignore-scripts ${BASELINE}`;
  if (spawnSync(command, { shell: true, stdio: ['ignore', 2, 2] }).status === 0) return;
  console.error(`${BASELINE} did not install: go online and try again.`);
  process.exit(1);
}

function baseline(): number {
  const env = { ...process.env, NODE_ENV: 'production', NODE_PATH: resolve(HOME, 'node_modules') };
  return Number(execFileSync(process.execPath, ['bench/baseline.cjs'], { env, encoding: 'utf8' }));
}

/** Returns how many moves it took. The options are the baseline's, but later rounds may have any adventurer. */
function playAtRandom(seed: number): number {
  let state = welcome.setup({ seats: 4, seed, options: { adventurer: 'warrior', equipment: 'lasting' } });
  for (let moves = 0; ; moves++) {
    const seat = welcome.waitingOn(state)[0];
    if (seat === undefined) return moves;
    const legal = welcome.legal(state, seat);
    const action = legal[Math.floor(Math.random() * legal.length)];
    const result = action && welcome.reduce(state, action);
    if (!result?.ok) throw new Error(`a legal move was refused with seed ${seed}`);
    state = result.state;
  }
}

function movesPerSecond(ms: number): number {
  const start = cpuMs();
  let moves = 0;
  // Reading the CPU time costs as much as several moves, so it is read once in many matches.
  for (let seed = 0; seed % 200 > 0 || cpuMs() - start < ms; seed++) moves += playAtRandom(seed);
  return Math.round((moves * 1000) / (cpuMs() - start));
}

installBaseline();
movesPerSecond(3000);
console.log('Welcome to the Dungeon: moves a second of CPU time, at random with four seats');
const ratios = range(ROUNDS).map(() => {
  const [theirs, ours] = [baseline(), movesPerSecond(2000)];
  console.log(
    `ours ${ours.toLocaleString('en')}, boardgame.io ${theirs.toLocaleString('en')}: ${(ours / theirs).toFixed(1)} times`,
  );
  return ours / theirs;
});
ratios.sort((a, b) => a - b);
console.log(`Median: ${percentile(ratios, 0.5).toFixed(1)} times (target ${TARGET})`);
