// Who plays which hero, with which decks.
import type { Seat } from '../core/contract.ts';
import { at, without } from '../core/lists.ts';
import { type Random, shuffled } from '../core/random.ts';
import { type CardId, cardsOf } from './hero-cards.ts';
import { COLOURS, type Colour, canCycle, HERO_IDS, HEROES, type HeroId } from './heroes.ts';
import type { FiveMinuteReport, FiveMinuteState } from './state.ts';
import type { FiveMinuteOptions } from './types.ts';

export interface Kit {
  hero: HeroId;
  extraDeck: Colour | null;
}

export const coloursOf = ({ hero, extraDeck }: Kit): Colour[] =>
  extraDeck ? [HEROES[hero].colour, extraDeck] : [HEROES[hero].colour];

export const wholeDeck = (kit: Kit): CardId[] => coloursOf(kit).flatMap(cardsOf);

/** The seat that plays with this colour, or −1. */
export const holderOf = (team: readonly Kit[], colour: Colour): Seat =>
  team.findIndex((kit) => coloursOf(kit).includes(colour));

function dealHeroes(random: Random, seats: number, colours: readonly Colour[]): HeroId[] {
  for (;;) {
    const heroes = shuffled(random, HERO_IDS)
      .filter((hero) => colours.includes(HEROES[hero].colour))
      .filter((hero, place, all) => all.findIndex((other) => HEROES[other].colour === HEROES[hero].colour) === place)
      .slice(0, seats);
    if (heroes.filter(canCycle).length >= (seats === 2 ? 1 : 2)) return heroes;
  }
}

/** Throws a `RangeError` that names the option at fault. */
export function dealTeam(random: Random, seats: number, { heroes, extraDecks }: FiveMinuteOptions): Kit[] {
  for (const [name, list] of Object.entries({ heroes, extraDecks })) {
    if (list !== 'random' && list.length !== seats)
      throw new RangeError(`${name} must have one entry for each of the ${seats} seats`);
  }
  const extras = extraDecks === 'random' ? [] : extraDecks.filter((colour) => colour !== null);
  if (new Set(extras).size < extras.length || seats + extras.length > COLOURS.length) {
    throw new RangeError('extraDecks must be of different colours, and leave a colour for each hero');
  }
  const team = heroes === 'random' ? dealHeroes(random, seats, without(COLOURS, extras)) : heroes;
  const colours = team.map((hero) => HEROES[hero].colour);
  if (new Set(colours).size < seats) throw new RangeError('heroes must all be of different colours');
  if (extras.some((colour) => colours.includes(colour)))
    throw new RangeError('extraDecks must be colours that no hero has');

  const decks = extraDecks !== 'random' ? extraDecks : seats === 2 ? shuffled(random, without(COLOURS, colours)) : [];
  return team.map((hero, seat) => ({ hero, extraDeck: decks[seat] ?? null }));
}

/** Whoever held the new colour gets what this seat gives up, so that no colour is ever in two places. */
export function changeKit(state: FiveMinuteState, seat: Seat, change: Partial<Kit>, report: FiveMinuteReport): void {
  const player = at(state.players, seat);
  const wanted = change.hero ? HEROES[change.hero].colour : change.extraDeck;
  const other = wanted ? holderOf(state.players, wanted) : -1;
  const holder = state.players[other];
  if (holder && holder.extraDeck === wanted)
    holder.extraDeck = change.hero ? HEROES[player.hero].colour : player.extraDeck;
  else if (holder) holder.hero = player.hero;
  Object.assign(player, change);
  for (const changed of holder && other !== seat ? [seat, other] : [seat]) {
    const { hero, extraDeck } = at(state.players, changed);
    report.events.push({ type: 'chose', seat: changed, hero, extraDeck });
  }
}
