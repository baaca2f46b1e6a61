import { runOnCores } from './run.ts';

process.exitCode = await runOnCores(process.argv.slice(2), { out: process.stdout, err: process.stderr });
