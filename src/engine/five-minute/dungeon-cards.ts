import { at } from '../core/lists.ts';
import { type Sign, signs } from './symbols.ts';

export type DoorType = 'monster' | 'obstacle' | 'person';

/** What an event does: everyone discards that many, or their hand; hands pass clockwise; or two cards turn up. */
export type Happening = { readonly discard: number | 'hand' } | 'pass' | 'ambush';

export interface DungeonCard {
  readonly id: string;
  readonly name: string;
  readonly type: DoorType | 'mini-boss' | 'event' | 'boss';
  readonly symbols: readonly Sign[];
  readonly happens?: Happening;
}

/** No two cards of a type have the same symbols, so those make the id, as in `monster-SS`. */
const cards = (type: DungeonCard['type'], names: Record<string, string>): DungeonCard[] =>
  Object.entries(names).map(([letters, name]) => ({ id: `${type}-${letters}`, name, type, symbols: signs(letters) }));

export const DOORS: readonly DungeonCard[] = [
  ...cards('monster', {
    SS: 'Rat with Ambitions',
    SA: 'Off-Duty Bat',
    SJ: 'Overcaffeinated Frog',
    HR: 'Ghost of a Chance',
    HJ: 'Clingy Slime',
    AJ: 'Furious Goose',
    SSS: 'Ogre on a Diet',
    SAA: 'Spider in Eight Socks',
    HHH: 'Runaway Boar',
    HHR: 'Half-Wrapped Mummy',
    HRJ: 'Chest with Opinions',
    AAJ: 'Bee the Size of a Dog',
  }),
  ...cards('obstacle', {
    RR: 'The Small Print',
    RJ: 'Stairs, More Stairs',
    JJ: 'Surprisingly Deep Puddle',
    SHH: 'Door Marked Pull',
    SHJ: 'Boulder in a Hurry',
    SAJ: 'Budget Rope Bridge',
    SRR: 'Cobweb, Load-Bearing',
    SRJ: 'Unpruned Hedge',
    HHJ: 'Ceiling, Descending',
    HRR: 'Suspicious Smell',
    HJJ: 'Underfloor Heating',
    AAR: 'Bell Out of Reach',
    AJJ: 'Banana of Doom',
    RRR: 'Forgotten Password',
    JJJ: 'Mind the Gap',
  }),
  ...cards('person', {
    HA: 'Unpaid Intern',
    AR: 'Mime, Trapped',
    SSH: 'Guard Near Retirement',
    SSA: 'Landlocked Pirate',
    SSR: 'Cultist with Leaflets',
    SHA: 'Knight, Rusted Shut',
    SHR: 'Tax Collector',
    HHA: 'Chef, Insulted',
    HAA: 'Short-Sighted Archer',
    HAJ: 'Jester on Overtime',
    ARJ: 'Bard Who Knows One Song',
    RRJ: 'Witch Selling Soup',
    RJJ: 'Your Old Headmaster',
  }),
];

const event = (id: string, name: string, happens: Happening): DungeonCard => ({
  id: `event-${id}`,
  name,
  type: 'event',
  symbols: [],
  happens,
});

export const CHALLENGES: readonly DungeonCard[] = [
  ...cards('mini-boss', {
    HHHAAA: 'Minotaur, Also Lost',
    SSHHAA: 'Hydra by Committee',
    SSSJJJ: 'Enormous Crab',
    RRRRJJ: 'Sphinx with Follow-Ups',
    SHARJ: 'Cyclops of All Trades',
  }),
  event('discard-1', 'Hole in Your Pocket', { discard: 1 }),
  event('discard-3', 'Toll Booth', { discard: 3 }),
  event('discard-hand', 'Almighty Sneeze', { discard: 'hand' }),
  event('pass', 'Wrong Backpack', 'pass'),
  event('ambush', 'Behind You!', 'ambush'),
];

export const CHALLENGES_PER_SEAT = 2;

export interface Boss extends DungeonCard {
  readonly doors: number;
}

export const BOSSES: readonly Boss[] = [
  { name: 'Baby Barbarian', doors: 20, symbols: signs('SSAAJJJ') },
  { name: 'Grime Reaper', doors: 25, symbols: signs('HHHRRRRRRR') },
  { name: 'The Gorgon', doors: 30, symbols: signs('SSSSHHHJJJ') },
  { name: 'The Dragon', doors: 35, symbols: signs('SHAAAAAJJJJ') },
  { name: 'The Dungeon Master', doors: 40, symbols: signs('SSSHHHAAARRR') },
].map((boss, index) => ({ ...boss, id: `boss-${index + 1}`, type: 'boss' }));

/** Bosses are numbered from 1. */
export const bossOf = (number: number): Boss => at(BOSSES, number - 1);

/** The cards above the boss. */
export const dungeonSize = (boss: number, seats: number): number => bossOf(boss).doors + CHALLENGES_PER_SEAT * seats;

const BY_ID = new Map([...DOORS, ...CHALLENGES, ...BOSSES].map((card) => [card.id, card]));

export function dungeonCard(id: string): DungeonCard {
  const card = BY_ID.get(id);
  if (!card) throw new RangeError(`there is no dungeon card "${id}"`);
  return card;
}
