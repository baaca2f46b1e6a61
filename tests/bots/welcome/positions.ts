import { at, range, without } from '../../../src/engine/core/lists.ts';
import { below, pick, seeded, shuffled } from '../../../src/engine/core/random.ts';
import {
  ADVENTURER_IDS,
  ADVENTURERS,
  type AdventurerId,
  type EquipmentId,
  MONSTER_DECK,
  type MonsterId,
} from '../../../src/engine/welcome/cards.ts';
import { welcome } from '../../../src/engine/welcome/index.ts';
import { type EquipmentRule, outfit } from '../../../src/engine/welcome/runner.ts';
import type { WelcomeState } from '../../../src/engine/welcome/state.ts';
import type { Bid, WelcomeAction } from '../../../src/engine/welcome/types.ts';

export interface Position {
  adventurer: AdventurerId;
  equipment?: readonly EquipmentId[];
  rule?: EquipmentRule;
  /** In the order met. Seat 0 added the plain ones, and seat 1 those in brackets. */
  pile: readonly (MonsterId | [MonsterId])[];
  /** Monsters that seat 0 set aside. */
  aside?: readonly MonsterId[];
  /** The top of the monster deck. */
  next?: MonsterId;
}

export function after(state: WelcomeState, ...actions: WelcomeAction[]): WelcomeState {
  return actions.reduce((before, action) => {
    const result = welcome.reduce(before, action);
    if (!result.ok) throw new Error(result.reason);
    return result.state;
  }, state);
}

/** Seat 0 of two is to draw or pass. */
export function bidding({ adventurer, equipment, rule = 'spent', pile, aside = [], next }: Position): WelcomeState {
  const added = pile.flat().reverse();
  const top = next ? [next] : [];
  const bids: Bid[] = [
    ...aside.map((monster) => ({ seat: 0, did: 'setAside', monster, equipment: null }) as const),
    ...pile.toReversed().map((card, index) => {
      return { seat: Array.isArray(card) ? 1 : 0, did: 'add', monster: at(added, index), equipment: null } as const;
    }),
  ];
  return {
    ...welcome.setup({ seats: 2, seed: 1, options: { equipment: rule, first: 0 } }),
    runner: outfit(adventurer, equipment),
    deck: [...without(MONSTER_DECK, [...added, ...aside, ...top]), ...top],
    pile: added,
    bids,
  };
}

export const placing = (position: Position): WelcomeState => after(bidding(position), { type: 'draw', seat: 0 });

/** Seat 0 has been left to run. */
export const entered = (position: Position): WelcomeState =>
  after({ ...bidding(position), turn: 1 }, { type: 'pass', seat: 1 });

export const facingFirst = (position: Position): WelcomeState => after(entered(position), { type: 'reveal', seat: 0 });

/** A dungeon of up to five cards, of which seat 0 has not seen up to two, with some equipment gone. */
export function randomPosition(seed: number): Position {
  const random = seeded(seed);
  const adventurer = pick(random, ADVENTURER_IDS);
  const monsters = shuffled(random, MONSTER_DECK);
  const size = 2 + below(random, 4);
  const hidden = shuffled(random, range(size)).slice(0, 1 + below(random, 2));
  return {
    adventurer,
    equipment: shuffled(random, ADVENTURERS[adventurer].equipment).slice(0, 2 + below(random, 3)),
    rule: pick(random, ['spent', 'lasting']),
    pile: monsters.slice(0, size).map((monster, index) => (hidden.includes(index) ? [monster] : monster)),
    aside: monsters.slice(size, 8),
  };
}
