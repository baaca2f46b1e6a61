import { quoted } from '../engine/core/options.ts';
import { readArguments } from './sim/arguments.ts';
import { gameHelp, generalHelp } from './sim/help.ts';
import { progressOn } from './sim/progress.ts';
import { asJson, asText } from './sim/report.ts';
import { simulate } from './sim/simulate.ts';
import { type Terminal, UsageError } from './terminal.ts';

/** Runs a command line and returns its exit code. */
export function run([command, ...args]: readonly string[], terminal: Terminal): number {
  try {
    if (command === 'sim') terminal.out.write(sim(args, terminal));
    else if (command === undefined || command === '--help' || command === '-h') terminal.out.write(generalHelp());
    else throw new UsageError(`the command must be sim, not ${quoted(command)}`);
    return 0;
  } catch (error) {
    if (!(error instanceof UsageError)) throw error;
    terminal.err.write(`dungeon-table: ${error.message.replace(/\s+/g, ' ')}\n`);
    return 2;
  }
}

function sim(args: readonly string[], terminal: Terminal): string {
  const request = readArguments(args);
  if (request.kind === 'help') return request.entry ? gameHelp(request.entry) : generalHelp();
  const progress = progressOn(terminal.err, request.plan.games);
  try {
    const results = simulate(request.plan, progress.show);
    return request.json ? asJson(results) : asText(results);
  } finally {
    progress.clear();
  }
}
