// Gradient descent on the network's log loss, by Adam.

import { luck } from '../../src/bots/core/choose.ts';
import {
  addSigns,
  chanceFrom,
  LAST,
  middle,
  NARROW,
  type Network,
  SECOND,
  SECOND_BIAS,
  SIZE,
  WIDE,
} from '../../src/bots/duo/network.ts';
import type { Signs } from '../../src/bots/duo/signs.ts';

export interface Lesson extends Signs {
  readonly chance: number;
}

/** How much of the running average of the weights each step replaces. The average plays, as it is less noisy. */
const AVERAGING = 0.004;
const DECAY = 0.01;

export const untrained = (seed: number): Network =>
  Float64Array.from({ length: SIZE }, (_, place) => (luck(seed, place) - 0.5) * (place < SECOND ? 0.25 : 0.6));

const sums = new Float64Array(WIDE);
const blame = new Float64Array(WIDE);
const middleBlame = new Float64Array(NARROW);

function addSlope(network: Network, lesson: Lesson, slope: Float64Array): void {
  addSigns(network, lesson, sums.fill(0));
  const error = chanceFrom(network, sums) - lesson.chance;
  slope[SIZE - 1] = (slope[SIZE - 1] as number) + error;
  for (let unit = 0; unit < NARROW; unit++) {
    const amount = Math.max(0, middle[unit] as number);
    middleBlame[unit] = amount > 0 ? error * (network[LAST + unit] as number) : 0;
    slope[LAST + unit] = (slope[LAST + unit] as number) + error * amount;
    slope[SECOND_BIAS + unit] = (slope[SECOND_BIAS + unit] as number) + (middleBlame[unit] as number);
  }
  for (let from = 0; from < WIDE; from++) {
    const amount = sums[from] as number;
    let total = 0;
    for (let unit = 0; amount > 0 && unit < NARROW; unit++) {
      const place = SECOND + from * NARROW + unit;
      total += (middleBlame[unit] as number) * (network[place] as number);
      slope[place] = (slope[place] as number) + amount * (middleBlame[unit] as number);
    }
    blame[from] = total;
  }
  for (let sign = 0; sign < lesson.places.length; sign++) {
    const row = (lesson.places[sign] as number) * WIDE;
    const amount = lesson.amounts[sign] as number;
    for (let unit = 0; unit < WIDE; unit++) {
      slope[row + unit] = (slope[row + unit] as number) + amount * (blame[unit] as number);
    }
  }
}

export function learner(start: Network) {
  const network = start.slice();
  const average = start.slice();
  const slope = new Float64Array(SIZE);
  const drift = new Float64Array(SIZE);
  const spread = new Float64Array(SIZE);
  let steps = 0;

  function learn(lessons: readonly Lesson[], rate: number): void {
    slope.fill(0);
    for (const lesson of lessons) addSlope(network, lesson, slope);
    steps += 1;
    const stride = rate * Math.sqrt(1 - 0.999 ** steps);
    for (let place = 0; place < SIZE; place++) {
      const gradient = slope[place] as number;
      const pull = 0.9 * (drift[place] as number) + 0.1 * gradient;
      const size = 0.999 * (spread[place] as number) + 0.001 * gradient * gradient;
      const weight = (network[place] as number) * (1 - rate * DECAY) - (stride * pull) / (Math.sqrt(size) + 1e-6);
      // A pull left to fade would turn subnormal, which is slow.
      drift[place] = Math.abs(pull) < 1e-20 ? 0 : pull;
      spread[place] = size;
      network[place] = weight;
      average[place] = (average[place] as number) + AVERAGING * (weight - (average[place] as number));
    }
  }

  return { average, learn };
}
