import type { Seat } from '../../engine/core/contract.ts';
import { at, range } from '../../engine/core/lists.ts';
import type { FiveMinuteAction } from '../../engine/five-minute/types.ts';
import type { Assessed } from '../core/contract.ts';
import { impulse } from './easy.ts';
import { answerEvent } from './events.ts';
import { canHelp, takesChance } from './manners.ts';
import { planFor } from './plan.ts';
import { cheapest, pricesOf } from './prices.ts';
import type { Asking, Move, Table } from './table.ts';
import { COMMON, SHARP, type Thrift } from './thrift.ts';

/** The team does not wait for a human with no card that helps, unless all that the bots could do is futile. */
function teamMoves(table: Table, courteous: boolean): readonly Move[] {
  const { view, humans } = table;
  const crew = table.crew.filter((seat) => !humans.includes(seat) || canHelp(view, seat));
  const plan = planFor({ ...table, crew });
  // Somebody in the middle of a choice is about to make a better move than a futile one.
  if (plan.futile && courteous && table.busy.length > 0) return [];
  if (!plan.futile || crew.length === table.crew.length) return plan.moves;
  const withHumans = planFor(table);
  return withHumans.futile ? plan.moves : withHumans.moves;
}

function intentions(table: Table, seat: Seat, question: Asking): readonly FiveMinuteAction[] {
  const { view, price } = table;
  const { hand, owes } = at(view.players, seat);
  switch (view.phase) {
    case 'ready':
      return [{ type: 'ready', seat }];
    case 'discard':
      return [{ type: 'discard', seat, cards: cheapest(hand, owes, price), target: at(view.facing, 0).id }];
    case 'event':
      return answerEvent(table, seat, question);
    case 'play':
      return teamMoves(table, question.humans !== undefined);
    case 'over':
      return [];
  }
}

/**
 * A hard bot cannot tell whether its teammates know its plan. So when the two plans have no seat in common, the first
 * seat of the common plan plays its part too: whoever is quicker moves, and a mixed team never has each waiting for another.
 */
function sharply(tableFor: (thrift: Thrift) => Table, seat: Seat, question: Asking): readonly FiveMinuteAction[] {
  const sharp = intentions(tableFor(SHARP), seat, question);
  const involved = (other: Seat | undefined): boolean => sharp.some((action) => action.seat === other);
  if (involved(seat) || question.view.phase !== 'play') return sharp;
  const common = intentions(tableFor(COMMON), seat, question);
  return common.some((action) => involved(action.seat)) ? sharp : common.slice(0, 1);
}

/** A seat's own part of the plan, the most urgent move first. */
export function partOf(question: Asking): FiveMinuteAction[] {
  const { view, legal, level } = question;
  const seat = legal[0]?.seat;
  if (seat === undefined) return [];
  const seats = range(view.players.length);
  const busy = seats.filter((other) => other !== seat && question.busy?.includes(other));
  const crew = seats.filter((other) => !busy.includes(other));
  const humans = crew.filter((other) => other !== seat && question.humans?.includes(other));
  const tableFor = (thrift: Thrift): Table => ({ view, crew, humans, busy, thrift, price: pricesOf(view, thrift) });

  const planned = level === 'hard' ? sharply(tableFor, seat, question) : intentions(tableFor(COMMON), seat, question);
  return [...(level === 'easy' ? impulse(question) : []), ...planned].filter(
    (action) => action.seat === seat && !humans.some((human) => takesChance(view, action, human)),
  );
}

/** A seat's own part of the plan is worth more than 0, the most urgent move most. Anything else is worth 0: waiting. */
export function assess(question: Asking): Assessed<FiveMinuteAction>[] {
  const { legal } = question;
  const own = partOf(question);
  const chosen = own.map((action) => JSON.stringify(action));
  const others = own.length === 0 ? legal : legal.filter((action) => !chosen.includes(JSON.stringify(action)));
  return [
    ...own.map((action, place) => ({ action, value: 1 / (place + 1) })),
    ...others.map((action) => ({ action, value: 0 })),
  ];
}
