import { range } from '../core/lists.ts';
import { COLOURS, type Colour, type Effect } from './heroes.ts';
import { type Sign, SYMBOL_NAMES, signs } from './symbols.ts';

export interface Face extends Effect {
  readonly name: string;
  readonly pays?: readonly Sign[];
  /** Stands for whichever symbol is missing last. */
  readonly wild?: true;
}

export const ACTION_CARDS = {
  fireball: { name: 'Fireball', beats: 'monster' },
  smite: { name: 'Smite', beats: 'monster' },
  'mighty-leap': { name: 'Mighty Leap', beats: 'obstacle' },
  sprint: { name: 'Sprint', beats: 'obstacle' },
  backstab: { name: 'Backstab', beats: 'person' },
  snipe: { name: 'Snipe', beats: 'person' },
  'wild-card': { name: 'Wild Card', wild: true },
  'magic-bomb': { name: 'Magic Bomb', pays: signs('SHARJ') },
  'holy-hand-grenade': { name: 'Holy Hand Grenade', beats: 'anything' },
  cancel: { name: 'Cancel', beats: 'event' },
  'divine-shield': { name: 'Divine Shield', freezes: true, reach: 'everyone', draws: 1 },
  enrage: { name: 'Enrage', reach: 'two', draws: 3 },
  heal: { name: 'Heal', reach: 'chosen', heals: true },
  'healing-herbs': { name: 'Healing Herbs', reach: 'chosen', recovers: 4 },
  'health-potion': { name: 'Health Potion', reach: 'everyone', recovers: 3 },
  steal: { name: 'Steal', reach: 'another', hand: 'take' },
  donation: { name: 'Donation', reach: 'another', hand: 'give' },
} as const satisfies Record<string, Face>;

export type ActionId = keyof typeof ACTION_CARDS;

interface DeckList {
  readonly symbols: Readonly<Record<string, number>>;
  readonly actions: Readonly<Partial<Record<ActionId, number>>>;
}

export const DECK_LISTS: Readonly<Record<Colour, DeckList>> = {
  red: {
    symbols: { S: 5, H: 7, A: 5, R: 3, J: 6, SS: 2, SH: 2, SA: 2, SR: 2, SJ: 2 },
    actions: { 'mighty-leap': 2, enrage: 2 },
  },
  yellow: {
    symbols: { S: 6, H: 9, A: 6, R: 8, J: 3, HH: 2 },
    actions: { 'divine-shield': 2, 'holy-hand-grenade': 1, smite: 1, heal: 1, 'health-potion': 1 },
  },
  green: {
    symbols: { S: 4, H: 3, A: 9, R: 4, J: 7, AA: 2 },
    actions: { 'wild-card': 8, 'healing-herbs': 2, snipe: 1 },
  },
  blue: {
    symbols: { S: 3, H: 5, A: 7, R: 9, J: 6, RR: 2 },
    actions: { fireball: 4, 'magic-bomb': 3, cancel: 1 },
  },
  purple: {
    symbols: { S: 7, H: 5, A: 3, R: 6, J: 7, JJ: 3 },
    actions: { backstab: 3, sprint: 3, steal: 2, donation: 1 },
  },
};

/** Colour, face and copy, such as `red-SH-2` or `blue-fireball-1`. */
export type CardId = string;

export interface HeroCard extends Face {
  readonly id: CardId;
  readonly colour: Colour;
  /** Null for a symbol card. */
  readonly action: ActionId | null;
}

function symbolFace(letters: string): Face {
  const pays = signs(letters);
  const [first, second] = pays.map((sign) => SYMBOL_NAMES[sign]);
  return { name: first === second ? `Two ${first}s` : [first, second].filter(Boolean).join(' + '), pays };
}

function deckOf(colour: Colour): HeroCard[] {
  const copies = (key: string, count: number, face: Face, action: ActionId | null): HeroCard[] =>
    range(count).map((copy) => ({ ...face, id: `${colour}-${key}-${copy + 1}`, colour, action }));
  const { symbols, actions } = DECK_LISTS[colour];
  return [
    ...Object.entries(symbols).flatMap(([letters, count]) => copies(letters, count, symbolFace(letters), null)),
    ...(Object.entries(actions) as [ActionId, number][]).flatMap(([id, count]) =>
      copies(id, count, ACTION_CARDS[id], id),
    ),
  ];
}

const ALL = COLOURS.flatMap(deckOf);
const BY_ID = new Map(ALL.map((card) => [card.id, card]));
const BY_COLOUR = new Map(
  COLOURS.map((colour) => [colour, ALL.filter((card) => card.colour === colour).map(({ id }) => id)]),
);

export function heroCard(id: CardId): HeroCard {
  const card = BY_ID.get(id);
  if (!card) throw new RangeError(`there is no card "${id}"`);
  return card;
}

export const cardsOf = (colour: Colour): readonly CardId[] => BY_COLOUR.get(colour) ?? [];
