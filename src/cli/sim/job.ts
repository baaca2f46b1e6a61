// A child process of cores.ts. It plays the matches that it is sent, and ends when its parent does.
import { readArguments } from './arguments.ts';
import { type Summary, summarise } from './simulate.ts';

export interface Batch {
  readonly from: number;
  readonly to: number;
}

export type Reply =
  | { readonly kind: 'ready' }
  | { readonly kind: 'played'; readonly from: number; readonly summaries: readonly Summary[] }
  | { readonly kind: 'failed'; readonly error: unknown };

// The callback swallows the error of writing to a parent that has gone.
const reply = (message: Reply): unknown => process.send?.(message, () => {});

const request = readArguments(process.argv.slice(2));
if (request.kind === 'simulate') {
  process.on('message', ({ from, to }: Batch) => {
    try {
      const summaries = Array.from({ length: to - from }, (_, place) => summarise(request.plan, from + place));
      reply({ kind: 'played', from, summaries });
    } catch (error) {
      reply({ kind: 'failed', error });
    }
  });
  reply({ kind: 'ready' });
}
