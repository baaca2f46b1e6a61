import { useSyncExternalStore } from 'react';
import type { Stopwatch } from './stopwatch.ts';

/** Counts down from `limitMs` on a stopwatch. Only the calling component redraws, and only when the second changes. */
export function useTimer(stopwatch: Stopwatch, limitMs: number) {
  const { subscribe, elapsed, isRunning, start, pause, reset } = stopwatch;
  const secondsLeft = useSyncExternalStore(subscribe, () => Math.max(0, Math.ceil((limitMs - elapsed()) / 1000)));
  const running = useSyncExternalStore(subscribe, isRunning);
  return { secondsLeft, running, start, pause, resume: start, reset };
}
