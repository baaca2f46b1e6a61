// What the game says and is told: its options, actions, events and view.
import type { Outcome, Seat, Viewer } from '../core/contract.ts';
import type { Chapter, Moved } from '../core/events.ts';
import type { AdventurerId, EquipmentId, MonsterId } from './cards.ts';
import type { EquipmentRule, Runner } from './runner.ts';

export type WelcomeOptions = {
  equipment: EquipmentRule;
  adventurer: AdventurerId | 'random';
  first: Seat | 'random';
  /** Round one's 13 monsters, top first. */
  deck: readonly MonsterId[] | 'random';
};

export type WelcomeAction =
  | { readonly type: 'draw' | 'pass' | 'add' | 'reveal' | 'endure'; readonly seat: Seat }
  | { readonly type: 'setAside' | 'use'; readonly seat: Seat; readonly equipment: EquipmentId }
  | { readonly type: 'name'; readonly seat: Seat; readonly monster: MonsterId }
  | { readonly type: 'choose'; readonly seat: Seat; readonly adventurer: AdventurerId };

export type Phase = 'bid' | 'place' | 'name' | 'reveal' | 'face' | 'choose' | 'over';

/** One turn of the bidding. `monster` is null for a pass, and in a view for a card that the viewer has not seen. */
export interface Bid {
  readonly seat: Seat;
  readonly did: 'add' | 'setAside' | 'pass';
  readonly monster: MonsterId | null;
  readonly equipment: EquipmentId | null;
}

/** How one revealed monster was settled. A swapped one is followed by its replacement. */
export interface Encounter {
  readonly monster: MonsterId;
  readonly result: 'beaten' | 'endured' | 'swapped';
  /** The piece that beat or swapped it, or the potion that made up for its blow. */
  readonly equipment: EquipmentId | null;
  /** HP afterwards. */
  readonly hp: number;
}

/** A round as it was shown at its end, every card face up. */
export interface Round {
  readonly adventurer: AdventurerId;
  readonly runner: Seat;
  readonly bids: readonly Bid[];
  readonly named: MonsterId | null;
  readonly encounters: readonly Encounter[];
  readonly hp: number;
  /** With no HP left, a success is omnipotence's doing. */
  readonly success: boolean;
}

export interface Player {
  readonly successes: number;
  readonly failures: number;
  readonly passed: boolean;
  readonly eliminated: boolean;
}

export interface WelcomeOutcome extends Outcome {
  reason: 'successes' | 'last-standing';
}

export interface WelcomeView extends Runner {
  readonly seat: Viewer;
  readonly rules: number;
  readonly options: Pick<WelcomeOptions, 'equipment' | 'adventurer'>;
  /** From 1. */
  readonly round: number;
  readonly phase: Phase;
  /** The bidder, and from the end of the bidding the runner. */
  readonly turn: Seat;
  readonly players: readonly Player[];
  readonly deckSize: number;
  /** Dungeon cards not yet revealed. */
  readonly pileSize: number;
  readonly drawn: MonsterId | null;
  readonly facing: MonsterId | null;
  readonly bids: readonly Bid[];
  readonly encounters: readonly Encounter[];
  /** Every finished round, this one included once its run is over. */
  readonly history: readonly Round[];
  readonly outcome: WelcomeOutcome | null;
}

export type Place = 'deck' | 'hand' | 'dungeon' | 'aside' | 'facing' | 'met' | 'adventurer' | 'discard';

type Secret = { readonly seats: readonly Seat[]; readonly monster: MonsterId };

export type WelcomeEvent = Readonly<
  | Moved<MonsterId | EquipmentId, Place>
  | Chapter<'round'>
  | { type: 'chose'; seat: Seat; adventurer: AdventurerId }
  | { type: 'drew' | 'added'; seat: Seat; secret?: Secret }
  | { type: 'setAside'; seat: Seat; equipment: EquipmentId; secret?: Secret }
  | { type: 'passed' | 'eliminated'; seat: Seat }
  | { type: 'entered'; seat: Seat; hp: number; monsters: number }
  | { type: 'named' | 'met'; seat: Seat; monster: MonsterId }
  | ({ type: 'settled'; seat: Seat } & Encounter)
  | { type: 'ran'; seat: Seat; success: boolean; hp: number }
  | { type: 'won'; seat: Seat; reason: WelcomeOutcome['reason'] }
>;
