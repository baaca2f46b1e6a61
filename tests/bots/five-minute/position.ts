import type { Level } from '../../../src/bots/core/contract.ts';
import { fiveMinuteBots } from '../../../src/bots/five-minute/index.ts';
import type { Seat } from '../../../src/engine/core/contract.ts';
import { at, without } from '../../../src/engine/core/lists.ts';
import { dungeonCard } from '../../../src/engine/five-minute/dungeon-cards.ts';
import { cardsOf } from '../../../src/engine/five-minute/hero-cards.ts';
import { HEROES, type HeroId } from '../../../src/engine/five-minute/heroes.ts';
import { fiveMinute } from '../../../src/engine/five-minute/index.ts';
import type { FiveMinuteState } from '../../../src/engine/five-minute/state.ts';
import type { FiveMinuteAction } from '../../../src/engine/five-minute/types.ts';

/** Piles list faces, as in `'S S fireball'`. With `deck` given, the hero's other cards have been played. */
export type Seated = readonly [hero: HeroId, hand: string, piles?: { discard?: string; deck?: string }];

export function position(door: string, team: readonly Seated[], more: Partial<FiveMinuteState> = {}): FiveMinuteState {
  const heroes = team.map(([hero]) => hero);
  const start = fiveMinute.setup({
    seats: team.length,
    seed: 1,
    options: { heroes, extraDecks: team.map(() => null) },
  });
  const players = team.map(([hero, held, piles], seat) => {
    let rest = cardsOf(HEROES[hero].colour);
    const take = (faces = ''): string[] =>
      (faces.match(/\S+/g) ?? []).map((face) => {
        const card = rest.find((id) => id.replace(/^\w+-|-\d+$/g, '') === face);
        if (!card) throw new RangeError(`the ${hero} has no ${face} left`);
        rest = without(rest, [card]);
        return card;
      });
    const hand = take(held);
    const discard = take(piles?.discard);
    const deck = piles?.deck === undefined ? rest : take(piles.deck);
    return { ...at(start.players, seat), ready: true, hand, discard, deck, played: without(rest, deck) };
  });
  const { type, symbols } = dungeonCard(door);
  const facing = [{ id: door, owed: symbols, wilds: 0 }];
  return { ...start, phase: type === 'event' ? 'event' : 'play', players, facing, ...more };
}

export interface Company {
  level?: Level;
  seed?: number;
  humans?: readonly Seat[];
  busy?: readonly Seat[];
}

/** A seat's answer, which must be legal. */
export function answer(state: FiveMinuteState, seat: Seat, company: Company = {}): FiveMinuteAction | null {
  const question = { view: fiveMinute.view(state, seat), legal: fiveMinute.legal(state, seat) };
  const action = fiveMinuteBots.decide({ level: 'normal', seed: 1, ...question, ...company });
  if (action) after(state, action);
  return action;
}

export function after(state: FiveMinuteState, action: FiveMinuteAction): FiveMinuteState {
  const result = fiveMinute.reduce(state, action);
  if (!result.ok) throw new Error(`${JSON.stringify(action)}: ${result.reason}`);
  return result.state;
}

/** An answer in brief, as in `play steal > 1`, or `-` for waiting. */
export function said(state: FiveMinuteState, seat: Seat, company: Company = {}): string {
  const action = answer(state, seat, company);
  if (!action) return '-';
  const cards = 'card' in action ? [action.card] : 'cards' in action ? action.cards : [];
  const players = 'players' in action && action.players ? ['>', ...action.players] : [];
  return [action.type, ...cards.map((id) => id.replace(/^\w+-|-\d+$/g, '')).sort(), ...players].join(' ');
}

export const allSay = (state: FiveMinuteState, company: Company = {}): string[] =>
  state.players.map((_, seat) => said(state, seat, company));
