import type { Seat } from '../core/contract.ts';
import type { Report } from '../core/define.ts';
import { at } from '../core/lists.ts';
import { below, type Random } from '../core/random.ts';
import type { CardId, MonsterKind, RoomKind } from './cards.ts';
import type {
  Board,
  Monster,
  Phase,
  QuestEvent,
  QuestOutcome,
  Refills,
  Result,
  Room,
  RoomId,
  Sheet,
  Turn,
} from './types.ts';
import { COLOURS, type Colour } from './vocabulary.ts';

export interface Player extends Sheet {
  hand: readonly CardId[];
}

export interface Pile<Card> {
  /** The top card is the last. */
  readonly cards: readonly Card[];
  readonly discards: readonly Card[];
}

/** Steps replace what is read-only here and never change it, so copies and views can share it. */
export interface QuestState extends Board {
  readonly rules: number;
  random: Random;
  round: number;
  fights: number;
  turn: Turn;
  phase: Phase;
  players: Player[];
  rooms: readonly Room[];
  monsters: readonly Monster[];
  result: Result | null;
  outcome: QuestOutcome | null;
  dxm: Pile<CardId>;
  treasure: Pile<CardId>;
  bestiary: Pile<MonsterKind>;
  refills: Refills;
  /** The rooms of this set that are yet to be laid. */
  tiles: readonly RoomKind[];
}

export type QuestReport = Report<QuestEvent>;

export const copy = (state: QuestState): QuestState => ({
  ...state,
  random: { words: state.random.words },
  turn: { ...state.turn },
  players: state.players.map((player) => ({ ...player })),
});

export const playerAt = (state: QuestState, seat: Seat): Player => at(state.players, seat);

export function changeRoom(state: QuestState, id: RoomId, change: Partial<Room>): void {
  state.rooms = state.rooms.with(id, { ...at(state.rooms, id), ...change });
}

export function rollDie(state: QuestState, report: QuestReport): number {
  report.revealed = true;
  return below(state.random, 6) + 1;
}

export const rollColour = (state: QuestState, report: QuestReport): Colour => at(COLOURS, rollDie(state, report) - 1);
