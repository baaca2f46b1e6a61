import { subSeed } from '../../engine/core/random.ts';
import type { Assessed } from './contract.ts';

/** The choice worth most; the first of equals. */
export function best<Action>(choices: readonly Assessed<Action>[]): Action {
  let top = choices[0];
  if (!top) throw new RangeError('legal must hold at least one action');
  for (const choice of choices) if (choice.value > top.value) top = choice;
  return top.action;
}

/** The nth of a seed's numbers from 0 up to 1. It needs no generator, which matters inside a search. */
export const luck = (seed: number, n: number): number => subSeed(seed, n) / 2 ** 32;
