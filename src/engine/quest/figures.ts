// The numbers of the rulebook.
import type { Exit, QuestOptions } from './types.ts';
import type { Effects } from './vocabulary.ts';

export const START = { health: 3, moves: 3, gold: 300, dxm: 4, treasures: 4 } as const;
export const HAND_LIMIT = 5;
export const LEVEL_PRICE = 1000;
export const OFFERS_A_TURN = 3;
export const ESCAPE_ROLL = 5;
export const MONSTERS_IN_A_ROOM = 3;
export const ENTRANCE = 0;

export const EXIT_COST = { hall: 1, hidden: 3, locked: 3 } as const;
/** In 100. */
export const EXIT_ODDS: Readonly<Record<Exit, number>> = { hall: 55, hidden: 15, locked: 15, wall: 15 };

export const LENGTHS: Readonly<Record<QuestOptions['length'], { readonly goal: number; readonly boss: number }>> = {
  full: { goal: 10, boss: 20 },
  short: { goal: 6, boss: 12 },
};

export interface Find {
  readonly monster?: true;
  readonly gives: Effects;
  /** 2 is looted out. */
  readonly ransacks: 0 | 1 | 2;
}

/** From "1 or less" to "7 or more". */
export const SEARCH_TABLE: readonly Find[] = [
  { monster: true, gives: {}, ransacks: 0 },
  { gives: { gold: 100 }, ransacks: 0 },
  { gives: { gold: 200 }, ransacks: 0 },
  { gives: { gold: 300 }, ransacks: 1 },
  { gives: { treasures: 1 }, ransacks: 1 },
  { gives: { treasures: 1, gold: 200 }, ransacks: 1 },
  { gives: { treasures: 2 }, ransacks: 2 },
];
