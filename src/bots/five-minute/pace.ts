import { luck } from '../core/choose.ts';
import type { Level } from '../core/contract.ts';
import { READY } from '../core/team.ts';

const REACTION_MS = { easy: 2600, normal: 1800, hard: 1300 };
const READY_MS = 500;
/** Either way. Even a hard bot at its quickest leaves a second to read the door. */
const JITTER = 0.2;

export function thinkingTime({ kind, level, seed }: { kind: string; level: Level | null; seed: number }): number {
  const usual = kind === READY ? READY_MS : REACTION_MS[level ?? 'normal'];
  // The store may hand the same seed to the decision, so this draws a number that no decision uses.
  return Math.round(usual * (1 + JITTER * (2 * luck(seed, -1) - 1)));
}
