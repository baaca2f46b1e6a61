import { luck } from '../core/choose.ts';

const WAITS = new Map([
  ['bid', 900],
  ['place', 1100],
  ['name', 1300],
  // The player is reading how the last card ended.
  ['reveal', 1300],
  ['face', 1200],
  // Everyone is reading the finished round.
  ['choose', 10_000],
]);
const FORCED = 1100;
const JITTER = 150;

/** It reads only what is asked, never the view, so the wait cannot give a card away. */
export function thinkingTime({ kind, forced, seed }: { kind: string; forced: boolean; seed: number }): number {
  const usual = forced ? FORCED : (WAITS.get(kind) ?? FORCED);
  // The store may hand the same seed to the decision, so this draws a number that no decision uses.
  return Math.round(usual + JITTER * (2 * luck(seed, -1) - 1));
}
