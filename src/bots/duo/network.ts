// A small neural network, from the signs of a position to a chance. `bench/fit-duo/` fits its weights.
import { SIGNS, type Signs } from './signs.ts';

export const WIDE = 64;
export const NARROW = 16;
/** Where each layer starts in the one list of weights. The first starts at 0, with a row for each sign. */
const SECOND = SIGNS * WIDE;
const SECOND_BIAS = SECOND + WIDE * NARROW;
const LAST = SECOND_BIAS + NARROW;
export const SIZE = LAST + NARROW + 1;

export type Network = Float64Array;

/** Adds these signs to the first layer's sums, so that hands can share the sums of one table. */
export function addSigns(network: Network, { places, amounts }: Signs, sums: Float64Array): void {
  let sign = 0;
  // Four at a time, as most of a search is spent here.
  for (; sign + 3 < places.length; sign += 4) {
    const rowA = (places[sign] as number) * WIDE;
    const rowB = (places[sign + 1] as number) * WIDE;
    const rowC = (places[sign + 2] as number) * WIDE;
    const rowD = (places[sign + 3] as number) * WIDE;
    const a = amounts[sign] as number;
    const b = amounts[sign + 1] as number;
    const c = amounts[sign + 2] as number;
    const d = amounts[sign + 3] as number;
    for (let unit = 0; unit < WIDE; unit++) {
      const near = a * (network[rowA + unit] as number) + b * (network[rowB + unit] as number);
      const far = c * (network[rowC + unit] as number) + d * (network[rowD + unit] as number);
      sums[unit] = (sums[unit] as number) + near + far;
    }
  }
  for (; sign < places.length; sign++) {
    const row = (places[sign] as number) * WIDE;
    const amount = amounts[sign] as number;
    for (let unit = 0; unit < WIDE; unit++) {
      sums[unit] = (sums[unit] as number) + amount * (network[row + unit] as number);
    }
  }
}

/** The second layer's sums, reused from call to call. */
const middle = new Float64Array(NARROW);

export function chanceFrom(network: Network, sums: Float64Array): number {
  for (let unit = 0; unit < NARROW; unit++) middle[unit] = network[SECOND_BIAS + unit] as number;
  for (let from = 0; from < WIDE; from++) {
    const amount = sums[from] as number;
    if (amount <= 0) continue;
    const row = SECOND + from * NARROW;
    for (let unit = 0; unit < NARROW; unit++) {
      middle[unit] = (middle[unit] as number) + amount * (network[row + unit] as number);
    }
  }
  let logOdds = network[SIZE - 1] as number;
  for (let unit = 0; unit < NARROW; unit++) {
    logOdds += Math.max(0, middle[unit] as number) * (network[LAST + unit] as number);
  }
  return 1 / (1 + Math.exp(-logOdds));
}
