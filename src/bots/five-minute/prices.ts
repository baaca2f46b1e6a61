// What it costs the team to part with a card. An ordinary symbol costs about 1.
import { at } from '../../engine/core/lists.ts';
import { bossOf } from '../../engine/five-minute/dungeon-cards.ts';
import { type CardId, cardsOf, type HeroCard, heroCard } from '../../engine/five-minute/hero-cards.ts';
import { COLOURS } from '../../engine/five-minute/heroes.ts';
import { SIGNS } from '../../engine/five-minute/symbols.ts';
import { coloursOf } from '../../engine/five-minute/team.ts';
import type { FiveMinuteView } from '../../engine/five-minute/types.ts';

export type Price = (card: CardId) => number;

/** How many of each symbol a dungeon card takes, on average, given that some are beaten outright. */
export const OWED_PER_CARD = 0.4;
/** Added when a symbol has no more copies left than the boss asks for. */
const LAST_COPIES = 6;
const ACTION_PRICES = { wild: 0.7, bomb: 2.2, grenade: 8, beater: 2.4, cancel: 1, healing: 3, support: 1.5 };

/** Adds these cards' symbols to counts that are in the order of `SIGNS`. */
function tally(counts: number[], cards: readonly CardId[], times: number): number[] {
  for (const card of cards) {
    for (const sign of heroCard(card).pays ?? []) {
      const place = SIGNS.indexOf(sign);
      counts[place] = at(counts, place) + times;
    }
  }
  return counts;
}

const none = (): number[] => SIGNS.map(() => 0);
const IN_DECK = new Map(COLOURS.map((colour) => [colour, tally(none(), cardsOf(colour), 1)]));

/** The symbols still in hands and decks, in the order of `SIGNS`. */
export function supply({ players }: FiveMinuteView): number[] {
  let counts = none();
  for (const player of players) {
    for (const colour of coloursOf(player)) {
      counts = counts.map((count, place) => count + (IN_DECK.get(colour)?.[place] ?? 0));
    }
    tally(tally(counts, player.played, -1), player.discard, -1);
  }
  return counts;
}

export const atBoss = ({ facing, boss }: FiveMinuteView): boolean => facing[0]?.id === bossOf(boss).id;

function symbolPrices(view: FiveMinuteView): number[] {
  const fighting = atBoss(view);
  const owed = fighting ? at(view.facing, 0).owed : bossOf(view.boss).symbols;
  return supply(view).map((left, place) => {
    const forBoss = owed.filter((sign) => sign === SIGNS[place]).length;
    if (fighting) return forBoss > 0 ? 2 : 0.1;
    const demand = forBoss + OWED_PER_CARD * view.pileSize;
    const reserve = forBoss > 0 ? LAST_COPIES / 2 ** Math.max(0, left - forBoss) : 0;
    return 0.3 + Math.min(2, demand / Math.max(1, left)) + reserve;
  });
}

export function pricesOf(view: FiveMinuteView): Price {
  const symbols = symbolPrices(view);
  const dearest = Math.max(...symbols);
  const fighting = atBoss(view);

  function priceOf({ action, pays, wild, beats, heals, recovers }: HeroCard): number {
    if (wild) return dearest + ACTION_PRICES.wild;
    if (pays && action) return dearest + ACTION_PRICES.bomb;
    if (pays) return pays.reduce((sum, sign) => sum + at(symbols, SIGNS.indexOf(sign)), 0) - 0.3 * (pays.length - 1);
    if (beats === 'anything') return fighting ? 0 : ACTION_PRICES.grenade;
    if (beats) return fighting ? 0 : beats === 'event' ? ACTION_PRICES.cancel : ACTION_PRICES.beater;
    return heals || recovers ? ACTION_PRICES.healing : ACTION_PRICES.support;
  }
  return (card) => priceOf(heroCard(card));
}

export const cheapest = (cards: readonly CardId[], count: number, price: Price): CardId[] =>
  cards.toSorted((a, b) => price(a) - price(b)).slice(0, count);

export const total = (cards: readonly CardId[], price: Price): number =>
  cards.reduce((sum, card) => sum + price(card), 0);
