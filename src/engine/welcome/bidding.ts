import { appended, at } from '../core/lists.ts';
import type { EquipmentId, MonsterId } from './cards.ts';
import { enterDungeon } from './run.ts';
import { stripped } from './runner.ts';
import { nextBidder, withPassed } from './seats.ts';
import type { WelcomeReport, WelcomeState } from './state.ts';
import type { Bid } from './types.ts';

export function draw(state: WelcomeState, report: WelcomeReport): void {
  const seat = state.turn;
  const seats = [seat];
  const monster = at(state.deck, state.deck.length - 1);
  state.deck = state.deck.slice(0, -1);
  state.drawn = monster;
  state.phase = 'place';
  report.revealed = true;
  report.events.push(
    { type: 'moved', card: null, from: 'deck', to: 'hand', seat, secret: { seats, card: monster } },
    { type: 'drew', seat, secret: { seats, monster } },
  );
}

export function add(state: WelcomeState, monster: MonsterId, report: WelcomeReport): void {
  const seat = state.turn;
  const seats = [seat];
  state.pile = appended(state.pile, monster);
  report.events.push(
    { type: 'moved', card: null, from: 'hand', to: 'dungeon', seat, secret: { seats, card: monster } },
    { type: 'added', seat, secret: { seats, monster } },
  );
  endTurn(state, { seat, did: 'add', monster, equipment: null });
}

export function setAside(state: WelcomeState, monster: MonsterId, equipment: EquipmentId, report: WelcomeReport): void {
  const seat = state.turn;
  const seats = [seat];
  state.runner = stripped(state.runner, equipment);
  report.events.push(
    { type: 'moved', card: null, from: 'hand', to: 'aside', seat, secret: { seats, card: monster } },
    { type: 'moved', card: equipment, from: 'adventurer', to: 'aside', seat },
    { type: 'setAside', seat, equipment, secret: { seats, monster } },
  );
  endTurn(state, { seat, did: 'setAside', monster, equipment });
}

export function pass(state: WelcomeState, report: WelcomeReport): void {
  const seat = state.turn;
  state.players = state.players.map((player, other) => (other === seat ? withPassed(player, true) : player));
  report.events.push({ type: 'passed', seat });
  endTurn(state, { seat, did: 'pass', monster: null, equipment: null });
  if (nextBidder(state.players, state.turn) === state.turn) enterDungeon(state, report);
}

function endTurn(state: WelcomeState, bid: Bid): void {
  state.bids = appended(state.bids, bid);
  state.drawn = null;
  state.phase = 'bid';
  state.turn = nextBidder(state.players, bid.seat);
}
