import type { Cell } from '../../../engine/quest/types.ts';
import type { Colour } from '../../../engine/quest/vocabulary.ts';
import { PITCH } from './geometry.ts';

/** An arrow through each doorway on the way from cell to cell. Without a colour it is a player's route. */
export function Trail({ cells, colour }: { cells: readonly Cell[]; colour?: Colour }) {
  return cells.slice(1).map((to, step) => {
    const from = cells[step] ?? to;
    const place = { left: ((from.x + to.x) / 2) * PITCH, top: ((from.y + to.y) / 2) * PITCH };
    return (
      <svg
        key={`${to.x},${to.y}`}
        className="trail"
        data-colour={colour}
        viewBox="0 0 56 32"
        aria-hidden="true"
        style={{ ...place, rotate: `${Math.atan2(to.y - from.y, to.x - from.x)}rad` }}
      >
        <path d="M3 11h30V3l20 13-20 13v-8H3z" />
      </svg>
    );
  });
}
