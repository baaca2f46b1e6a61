#!/usr/bin/env node
import { fileURLToPath } from 'node:url';

const line = process.argv.slice(2);
const terminal = { out: process.stdout, err: process.stderr };

if (line[0] === 'sim') {
  const { runOnCores } = await import('./run.ts');
  process.exitCode = await runOnCores(line, terminal);
} else {
  const { serve } = await import('./serve.ts');
  process.exitCode = await serve(line, fileURLToPath(new URL('../../dist', import.meta.url)), terminal);
}
