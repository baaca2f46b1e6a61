// A round's bidding in a few numbers, for the search to play thousands of times. A test holds it to the engine.
import type { Seat } from '../../engine/core/contract.ts';
import type { Bid } from '../../engine/welcome/types.ts';
import type { Kit } from './kits.ts';
import { type Kind, one, type Pile } from './piles.ts';

/** What is done with a drawn monster: `ADD`, or 1 more than the place in the kit of the piece that goes with it. */
export type Placement = number;
export const ADD: Placement = 0;

export interface Sketch {
  kit: Kit;
  pile: Pile;
  turn: Seat;
  /** A bit for each seat that is still in, and how many those are. */
  bidding: number;
  bidders: number;
  /** By seat: the cards that it added, and how many it drew. */
  readonly added: Pile[];
  readonly draws: number[];
}

export const opening = (kit: Kit, living: readonly boolean[]): Sketch => ({
  kit,
  pile: 0,
  turn: 0,
  bidding: living.reduce((bits, alive, seat) => (alive ? bits | (1 << seat) : bits), 0),
  bidders: living.filter(Boolean).length,
  added: living.map(() => 0),
  draws: living.map(() => 0),
});

export const copyOf = (sketch: Sketch): Sketch => ({
  kit: sketch.kit,
  pile: sketch.pile,
  turn: sketch.turn,
  bidding: sketch.bidding,
  bidders: sketch.bidders,
  added: sketch.added.slice(),
  draws: sketch.draws.slice(),
});

/** The cards that the seat to bid has added. */
export const ownCards = (sketch: Sketch): Pile => sketch.added[sketch.turn] ?? 0;

function moveOn(sketch: Sketch): void {
  if (sketch.bidding === 0) return;
  do sketch.turn = sketch.turn + 1 === sketch.added.length ? 0 : sketch.turn + 1;
  while (!(sketch.bidding & (1 << sketch.turn)));
}

export function pass(sketch: Sketch): void {
  sketch.bidding &= ~(1 << sketch.turn);
  sketch.bidders--;
  moveOn(sketch);
}

export function place(sketch: Sketch, kind: Kind, placement: Placement): void {
  const { turn, kit } = sketch;
  if (placement === ADD) {
    sketch.pile += one(kind);
    sketch.added[turn] = ownCards(sketch) + one(kind);
  } else sketch.kit = kit.less[placement - 1] ?? kit;
  sketch.draws[turn] = (sketch.draws[turn] ?? 0) + 1;
  moveOn(sketch);
}

export const placementOf = ({ kit }: Sketch, equipment: Bid['equipment']): Placement =>
  equipment ? kit.equipment.indexOf(equipment) + 1 : ADD;
