import { run } from './run.ts';

process.exitCode = run(process.argv.slice(2), { out: process.stdout, err: process.stderr });
