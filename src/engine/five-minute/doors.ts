// The face-up dungeon cards: turning them, leaving them behind, and events.
import type { Seat } from '../core/contract.ts';
import { at } from '../core/lists.ts';
import { bossOf, dungeonCard } from './dungeon-cards.ts';
import { passHands, putDown } from './hands.ts';
import type { CardId } from './hero-cards.ts';
import { isEvent } from './paying.ts';
import type { FiveMinuteReport, FiveMinuteState } from './state.ts';

const AMBUSH_CARDS = 2;

/** Turns up to `count` cards from above the boss, or the boss once there are none. */
export function turnUp(state: FiveMinuteState, count: number, report: FiveMinuteReport): void {
  const cut = Math.max(0, state.pile.length - count);
  const turned = state.pile.slice(cut).reverse();
  state.pile = state.pile.slice(0, cut);
  if (turned.length > 0) report.revealed = true;
  else turned.push(bossOf(state.boss).id);

  const facing = turned.map((id) => ({ id, owed: dungeonCard(id).symbols, wilds: 0 }));
  state.facing = [...facing.filter(isEvent), ...facing.filter((card) => !isEvent(card))];
  report.events.push({ type: 'chapter', kind: 'door', number: state.behind.length + 1 });
  for (const card of turned) {
    report.events.push({ type: 'moved', card, from: 'dungeon', to: 'facing', seat: null }, { type: 'turned', card });
  }
}

export function leaveBehind(state: FiveMinuteState, card: string, report: FiveMinuteReport): void {
  state.facing = state.facing.filter(({ id }) => id !== card);
  state.behind = [...state.behind, card];
  report.events.push({ type: 'moved', card, from: 'facing', to: 'behind', seat: null });
}

export function accept(state: FiveMinuteState, event: string, report: FiveMinuteReport): void {
  const { happens } = dungeonCard(event);
  report.events.push({ type: 'happened', card: event });
  if (happens === 'pass') passHands(state, report);
  if (typeof happens === 'object') {
    for (const [seat, player] of state.players.entries()) {
      // A player with no more cards than are asked for has nothing to choose.
      if (happens.discard !== 'hand' && player.hand.length > happens.discard) player.owes = happens.discard;
      else giveUp(state, seat, player.hand, report);
    }
  }
  endEventIfDone(state, event, report);
  if (happens === 'ambush') turnUp(state, AMBUSH_CARDS, report);
}

export function discard(state: FiveMinuteState, seat: Seat, cards: readonly CardId[], report: FiveMinuteReport): void {
  giveUp(state, seat, cards, report);
  endEventIfDone(state, at(state.facing, 0).id, report);
}

function giveUp(state: FiveMinuteState, seat: Seat, cards: readonly CardId[], report: FiveMinuteReport): void {
  at(state.players, seat).owes = 0;
  putDown(state, seat, cards, 'discard', report);
  if (cards.length > 0) report.events.push({ type: 'discarded', seat, count: cards.length });
}

function endEventIfDone(state: FiveMinuteState, event: string, report: FiveMinuteReport): void {
  if (state.players.every(({ owes }) => owes === 0)) leaveBehind(state, event, report);
}
