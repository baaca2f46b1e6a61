// Tries the best few lines against hands that the partner may hold, and sees what the partner would make of each.
import { at } from '../../engine/core/lists.ts';
import { subSeed } from '../../engine/core/random.ts';
import { copy, type DuoState } from '../../engine/duo/state.ts';
import { step } from '../../engine/duo/turn.ts';
import type { DuoAction, DuoView } from '../../engine/duo/types.ts';
import { imagine } from '../../engine/duo/view.ts';
import { keepWorth } from './hand.ts';
import { bestLine, type Line, linesFrom } from './lines.ts';

const WORLDS = 12;
const CANDIDATES = 4;
/** A line this far behind the best is not worth a second look. */
const HOPELESS = 3;
/** The partner's turn, then our next. */
const TURNS_AHEAD = 2;

/** Plays a line and ends the turn as `normal` would, having looked at any spells that the line draws. */
function playTurn(world: DuoState, line: Line): Line | null {
  const seat = world.turn;
  const { turns } = world;
  const report = { events: [], revealed: false };
  const play = (move: DuoAction): void => step(world, move, report);
  const held = at(world.players, seat).spells;
  for (const move of line.moves) play(move);
  if (world.turns !== turns || world.outcome) return null;

  const { spells, discards } = at(world.players, seat);
  if (spells.some((card) => !held.includes(card))) return bestLine(linesFrom(world));
  const poor = discards > 0 && spells.find((card) => keepWorth(world, seat, card) < 0);
  if (poor) play({ type: 'discard', seat, card: poor });
  play({ type: 'end', seat });
  return null;
}

function followUp(start: DuoState, first: Line): number {
  const world = copy(start);
  let line = first;
  for (let ahead = 0; ahead < TURNS_AHEAD; ) {
    const rest = playTurn(world, line);
    if (world.outcome?.reason === 'dead') return 0;
    if (world.slain.length > start.slain.length) break;
    line = rest ?? bestLine(linesFrom(world));
    if (!rest) ahead += 1;
  }
  return line.value;
}

/** The lines that were not tried keep their order, below those that were. */
export function secondLook(view: DuoView, lines: readonly Line[], seed: number): readonly Line[] {
  const top = bestLine(lines);
  const tried = lines
    .filter(({ value }) => value > top.value - HOPELESS)
    .sort((a, b) => b.value - a.value)
    // Lines of all but equal worth are one plan in another order.
    .filter((line, place, sorted) => place === 0 || at(sorted, place - 1).value - line.value > 0.01)
    .slice(0, CANDIDATES);
  if (tried.length === 1) return lines;

  const worlds = Array.from({ length: WORLDS }, (_, n) => imagine(view, subSeed(seed, n)));
  const judged = tried.map((line) => {
    const ahead = worlds.reduce((sum, world) => sum + followUp(world, line), 0) / WORLDS;
    return { moves: line.moves, value: 0.2 * line.value + 0.8 * ahead };
  });
  const floor = Math.min(...judged.map(({ value }) => value)) - 0.01;
  const others = lines.filter((line) => !tried.includes(line));
  return [...judged, ...others.map(({ moves, value }) => ({ moves, value: floor + value - top.value }))];
}
