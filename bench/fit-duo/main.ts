// Fits the weights of Delving Duo's `hard` bot by self-play, and writes them to src/bots/duo/weights.ts.
// npx tsx bench/fit-duo/main.ts <games> <seed> <first rate> <last rate> [fresh]
import { writeFileSync } from 'node:fs';
import { luck } from '../../src/bots/core/choose.ts';
import type { Network } from '../../src/bots/duo/network.ts';
import { WEIGHTS } from '../../src/bots/duo/weights.ts';
import { at, range } from '../../src/engine/core/lists.ts';
import { subSeed } from '../../src/engine/core/random.ts';
import { type Lesson, learner, untrained } from './learner.ts';
import { selfPlay } from './self-play.ts';

const DIFFICULTIES = [
  'standard',
  'standard',
  'gentle',
  'standard',
  'standard',
  'grim',
  'standard',
  'standard',
] as const;
const MEMORY = 100_000;
const BATCH = 128;
const WATCHED = 1000;
const REPORT_EVERY = 1000;

function save(network: Network): void {
  const lines = [''];
  for (const weight of network) {
    const entry = ` ${Math.round(weight * 1000)},`;
    if (at(lines, lines.length - 1).length + entry.length >= 120) lines.push('');
    lines[lines.length - 1] += entry;
  }
  const head = '// Written by bench/fit-duo/main.ts. In thousandths.\nexport const WEIGHTS: readonly number[] = [';
  writeFileSync(new URL('../../src/bots/duo/weights.ts', import.meta.url), `${head}\n ${lines.join('\n ')}\n];\n`);
}

const [games = 0, seed = 0, firstRate = 0, lastRate = 0] = process.argv.slice(2, 6).map(Number);
if (![games, seed, firstRate, lastRate].every((value) => value > 0)) {
  console.error('Usage: npx tsx bench/fit-duo/main.ts <games> <seed> <first rate> <last rate> [fresh]');
  process.exit(2);
}

const fresh = process.argv[6] === 'fresh';
const { average, learn } = learner(fresh ? untrained(seed) : Float64Array.from(WEIGHTS, (weight) => weight / 1000));
const memory: Lesson[] = [];
let [learnt, wins, played] = [0, 0, 0];
for (let game = 1; game <= games; game++) {
  const difficulty = at(DIFFICULTIES, game % DIFFICULTIES.length);
  const matchSeed = subSeed(seed, game);
  const { won, lessons } = selfPlay(average, difficulty, matchSeed, fresh && game <= WATCHED);
  if (difficulty === 'standard') [wins, played] = [wins + Number(won), played + 1];
  for (const lesson of lessons) memory[learnt++ % MEMORY] = lesson;
  // An untrained network's lessons go stale quickly; a trained one must not be bent to its first few matches.
  const recent = Math.min(memory.length, fresh ? 2000 + Math.floor(learnt / 4) : MEMORY);
  const batch = range(BATCH).map((n) => at(memory, (learnt - 1 - Math.floor(luck(~matchSeed, n) * recent)) % MEMORY));
  if (fresh || game > 500) learn(batch, firstRate * (lastRate / firstRate) ** (game / games));
  if (game % REPORT_EVERY > 0 && game < games) continue;
  const seconds = Math.round(process.cpuUsage().user / 1e6);
  console.log(`${game} games, ${seconds} s: ${((100 * wins) / played).toFixed(1)}% won on standard, while exploring`);
  [wins, played] = [0, 0];
  save(average);
}
