// Fits Delving Duo's network by self-play, and writes src/bots/duo/weights.ts. It needs a C compiler, as `cc`.
import { execFileSync } from 'node:child_process';
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { CARDS_HEADER } from './cards.ts';

const FLAGS = ['-O3', '-march=native', '-ffast-math', '-fopenmp-simd'];
const RATES = ['0.003', '0.0002'];

const [games = '', seed = ''] = process.argv.slice(2);
if (![games, seed].every((value) => /^[1-9]\d{0,8}$/.test(value))) {
  console.error('Usage: npx tsx bench/fit-duo/main.ts <games> <seed>');
  process.exit(2);
}

const folder = mkdtempSync(join(tmpdir(), 'fit-duo-'));
try {
  const program = join(folder, 'fit');
  const source = fileURLToPath(new URL('fit.c', import.meta.url));
  writeFileSync(join(folder, 'cards.h'), CARDS_HEADER);
  execFileSync('cc', [...FLAGS, '-I', folder, source, '-o', program, '-lm'], { stdio: 'inherit' });
  const printed = execFileSync(program, [games, seed, ...RATES], { encoding: 'utf8', stdio: [0, 'pipe', 2] });
  const lines = printed.replaceAll('\n', ', ').replace(/(.{1,118}) /g, '  $1\n');
  const head = '// Written by bench/fit-duo/main.ts. In thousandths.\nexport const WEIGHTS: readonly number[] = [';
  writeFileSync(new URL('../../src/bots/duo/weights.ts', import.meta.url), `${head}\n${lines}];\n`);
} finally {
  rmSync(folder, { recursive: true });
}
