// The team's plan for the face-up cards. It reads no level and no seed, so every bot works out the same one, and a
// mixed team never has each waiting for another.
import { care } from './care.ts';
import { bestDig } from './digging.ts';
import { cheapestPayment, type Payment } from './payment.ts';
import { atBoss } from './prices.ts';
import type { Move, Table } from './table.ts';

/** What digging for one symbol costs, roughly. Dearer cards are kept while there is a fair dig. */
const DIGGING = 5;
const ANY_PRICE = 1000;
const FAIR_DIG = 0.06;

export interface Plan {
  /** The most urgent first. Empty only when the crew has no legal move that leaves busy hands alone. */
  readonly moves: readonly Move[];
  /** It achieves nothing, and is only there so that the game goes on. */
  readonly futile: boolean;
}

function payment(table: Table, digging: number) {
  const ways = table.view.facing.map((facing) => ({ facing, ...cheapestPayment(table, facing, digging) }));
  const rank = ({ lacking, moves }: Payment): number => (lacking.length === 0 ? 0 : moves.length > 0 ? 1 : 2);
  // After an ambush the two cards are taken one at a time, so that no card is promised to both.
  return ways.reduce((top, way) => (rank(way) < rank(top) ? way : top));
}

export function planFor(table: Table): Plan {
  const thrifty = payment(table, atBoss(table.view) ? ANY_PRICE : DIGGING);
  // Paying a part comes before digging, since each card played draws another.
  const moves = [...care(table, thrifty.moves), ...thrifty.moves];
  if (moves.length > 0) return { moves, futile: false };

  const dig = bestDig(table, thrifty.facing);
  if (dig && dig.worth >= FAIR_DIG) return { moves: [dig.move], futile: false };
  const lavish = payment(table, ANY_PRICE);
  if (lavish.moves.length > 0) return { moves: lavish.moves, futile: false };
  return { moves: dig ? [dig.move] : [], futile: !dig?.worth };
}
