// What sets the levels apart. Every worth in these bots is in character levels: gaining one is worth 1.
import type { Level } from '../core/contract.ts';

export interface Temper {
  /** The worth of a point of strength. */
  readonly strength: number;
  /** The worth of a treasure yet to be drawn. */
  readonly treasure: number;
  /** The worth of a DxM card yet to be drawn. */
  readonly dxm: number;
  /** What a move usually brings in, and so what spending one costs. */
  readonly move: number;
  /** The worth of a point of health, a move each turn and other perks, as a multiple of the usual. */
  readonly perks: number;
  /** How much of the harm of losing a fight it foresees. */
  readonly caution: number;
  /** What a level gained by a rival costs it, at the start of the race and at the finish. */
  readonly spite: readonly [early: number, late: number];
  /** The worth of keeping a one-shot, a boost or a curse, for each point that it swings. */
  readonly thrift: number;
  /** The least chance at which it calls the boss. */
  readonly daring: number;
  /** The points that it expects each card in a rival's hand to add to the boss. */
  readonly wariness: number;
  /** What its own win is worth if a rival wins too, as a share of winning alone. */
  readonly sharing: number;
  /** How far it may misjudge a move either way. */
  readonly blur: number;
  /** Whether it remembers which monsters are left. */
  readonly foresight: boolean;
  /** Whether it also bids for what rivals wear, with all the gold and spare items that it has. */
  readonly shrewd: boolean;
  /** Whether it plans for the boss: it heads home once it is ready, and saves a level against being demoted. */
  readonly racing: boolean;
  /** What each room further from the entrance costs it at the top level. */
  readonly tether: number;
}

const normal: Temper = {
  strength: 0.4,
  treasure: 0.45,
  dxm: 0.2,
  move: 0.2,
  perks: 1,
  caution: 1,
  spite: [0.05, 0.4],
  thrift: 0.08,
  daring: 0.5,
  wariness: 0.4,
  sharing: -0.2,
  blur: 0,
  foresight: false,
  shrewd: false,
  racing: false,
  tether: 0,
};

export const TEMPERS: Readonly<Record<Level, Temper>> = {
  easy: { ...normal, strength: 0.12, caution: 0.4, spite: [0.05, 0.1], thrift: 0.01, daring: 0.8, blur: 1 },
  normal,
  hard: {
    ...normal,
    strength: 0.7,
    treasure: 0.6,
    dxm: 0.4,
    spite: [0, 0.15],
    thrift: 0.15,
    daring: 0.25,
    wariness: 0.2,
    sharing: 0.5,
    foresight: true,
    shrewd: true,
    racing: true,
    tether: 0.12,
  },
};

export const VICTORY = 8;
