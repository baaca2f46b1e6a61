// Cards moving between a player's deck, hand and discards.
import type { Seat } from '../core/contract.ts';
import { at, without } from '../core/lists.ts';
import type { CardId } from './hero-cards.ts';
import { handSize } from './heroes.ts';
import type { FiveMinuteReport, FiveMinuteState } from './state.ts';
import type { Place } from './types.ts';

function tell(cards: readonly CardId[], from: Place, to: Place, seat: Seat, report: FiveMinuteReport): void {
  for (const card of cards) report.events.push({ type: 'moved', card, from, to, seat });
}

/** Splits the top cards off a pile, as far as it allows, topmost first. */
function offTheTop(pile: readonly CardId[], count: number): [taken: CardId[], left: CardId[]] {
  const cut = Math.max(0, pile.length - count);
  return [pile.slice(cut).reverse(), pile.slice(0, cut)];
}

export function draw(state: FiveMinuteState, seat: Seat, count: number, report: FiveMinuteReport): void {
  const player = at(state.players, seat);
  if (count <= 0 || player.deck.length === 0) return;
  const [drawn, deck] = offTheTop(player.deck, count);
  if (drawn.length > player.healed) report.revealed = true;
  player.deck = deck;
  player.healed = Math.max(0, player.healed - drawn.length);
  player.hand = [...player.hand, ...drawn];
  tell(drawn, 'deck', 'hand', seat, report);
}

/** Whoever is under the hand size draws up to it, once they have no discards left to choose. */
export function refill(state: FiveMinuteState, report: FiveMinuteReport): void {
  const size = handSize(state.players.length);
  for (const [seat, { hand, owes }] of state.players.entries()) {
    if (owes === 0) draw(state, seat, size - hand.length, report);
  }
}

export function putDown(
  state: FiveMinuteState,
  seat: Seat,
  cards: readonly CardId[],
  pile: 'discard' | 'played',
  report: FiveMinuteReport,
): void {
  const player = at(state.players, seat);
  player.hand = without(player.hand, cards);
  player[pile] = [...player[pile], ...cards];
  tell(cards, 'hand', pile, seat, report);
}

export function recover(state: FiveMinuteState, seat: Seat, count: number, report: FiveMinuteReport): void {
  const player = at(state.players, seat);
  const [recovered, discard] = offTheTop(player.discard, count);
  player.discard = discard;
  player.hand = [...player.hand, ...recovered];
  tell(recovered, 'discard', 'hand', seat, report);
}

export function heal(state: FiveMinuteState, seat: Seat, report: FiveMinuteReport): void {
  const player = at(state.players, seat);
  tell(player.discard, 'discard', 'deck', seat, report);
  player.deck = [...player.deck, ...player.discard];
  player.healed += player.discard.length;
  player.discard = [];
}

export function handOver(state: FiveMinuteState, from: Seat, to: Seat, report: FiveMinuteReport): void {
  const giver = at(state.players, from);
  const receiver = at(state.players, to);
  tell(giver.hand, 'hand', 'hand', to, report);
  receiver.hand = [...receiver.hand, ...giver.hand];
  giver.hand = [];
}

export function passHands(state: FiveMinuteState, report: FiveMinuteReport): void {
  const hands = state.players.map(({ hand }) => hand);
  for (const [seat, player] of state.players.entries()) {
    player.hand = hands.at(seat - 1) ?? [];
    tell(player.hand, 'hand', 'hand', seat, report);
  }
}
