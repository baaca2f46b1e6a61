// Shares a simulation among child processes, which unlike threads inherit tsx's loader.
import { type ChildProcess, fork } from 'node:child_process';
import { extname } from 'node:path';
import type { Batch, Reply } from './job.ts';
import { type Plan, type Results, type Summary, tally } from './simulate.ts';

// It is .ts under tsx, and .js once compiled.
const JOB = new URL(`./job${extname(import.meta.url)}`, import.meta.url);
/** Many small batches keep every job busy to the end. */
const BATCHES_PER_JOB = 50;
const LARGEST_BATCH = 50;

/** `args` are those that gave the plan, which holds functions and so cannot be sent. */
export async function simulateOnCores(
  plan: Plan,
  args: readonly string[],
  jobs: number,
  onProgress: (played: number) => void,
): Promise<Results> {
  const size = Math.min(LARGEST_BATCH, Math.ceil(plan.games / (jobs * BATCHES_PER_JOB)));
  const totals = tally(plan);
  const early = new Map<number, readonly Summary[]>();
  let dealt = 0;
  let counted = 0;

  /** In the order of the deal, so that even rounding is the same for any number of jobs. */
  function count(from: number, summaries: readonly Summary[]): void {
    early.set(from, summaries);
    for (let next = early.get(counted); next; next = early.get(counted)) {
      early.delete(counted);
      for (const summary of next) totals.add(summary);
      counted += next.length;
    }
    onProgress(counted);
  }

  const keepBusy = (child: ChildProcess): Promise<void> =>
    new Promise((resolve, reject) => {
      child.on('error', reject);
      child.on('exit', (code, signal) => reject(new Error(`a job of the simulator ended with ${signal ?? code}`)));
      child.on('message', (reply: Reply) => {
        if (reply.kind === 'failed') return reject(reply.error);
        if (reply.kind === 'played') count(reply.from, reply.summaries);
        if (dealt === plan.games) return resolve();
        const batch: Batch = { from: dealt, to: Math.min(plan.games, dealt + size) };
        dealt = batch.to;
        child.send(batch);
      });
    });

  onProgress(0);
  const children = Array.from({ length: jobs }, () => fork(JOB, args, { serialization: 'advanced' }));
  try {
    await Promise.all(children.map(keepBusy));
    return totals.results();
  } finally {
    for (const child of children) child.kill();
  }
}
