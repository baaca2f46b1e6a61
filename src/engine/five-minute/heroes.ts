import type { DoorType } from './dungeon-cards.ts';

export const COLOURS = ['red', 'yellow', 'green', 'blue', 'purple'] as const;
export type Colour = (typeof COLOURS)[number];

/** Whom an effect reaches. The last three are picked by the player; `chosen` and `two` may include them. */
export type Reach = 'you' | 'everyone' | 'others' | 'chosen' | 'another' | 'two';

/** What an action card or an ability does. */
export interface Effect {
  /** Beats a door of that type, an event, or any card at all. */
  readonly beats?: DoorType | 'event' | 'anything';
  readonly freezes?: true;
  readonly reach?: Reach;
  readonly draws?: number;
  /** Takes this many of the top discards into hand. */
  readonly recovers?: number;
  /** Puts the discard pile on top of the deck. */
  readonly heals?: true;
  /** Takes that player's whole hand, or gives them yours. */
  readonly hand?: 'take' | 'give';
}

export interface Hero {
  readonly name: string;
  readonly colour: Colour;
  readonly ability: Effect;
}

const MATS = {
  barbarian: { name: 'Barbarian', colour: 'red', ability: { beats: 'monster' } },
  gladiator: { name: 'Gladiator', colour: 'red', ability: { beats: 'person' } },
  paladin: { name: 'Paladin', colour: 'yellow', ability: { beats: 'monster' } },
  valkyrie: { name: 'Valkyrie', colour: 'yellow', ability: { reach: 'others', draws: 2 } },
  ranger: { name: 'Ranger', colour: 'green', ability: { beats: 'person' } },
  huntress: { name: 'Huntress', colour: 'green', ability: { reach: 'another', draws: 4 } },
  sorceress: { name: 'Sorceress', colour: 'blue', ability: { beats: 'obstacle' } },
  wizard: { name: 'Wizard', colour: 'blue', ability: { freezes: true } },
  ninja: { name: 'Ninja', colour: 'purple', ability: { beats: 'obstacle' } },
  thief: { name: 'Thief', colour: 'purple', ability: { reach: 'you', draws: 5 } },
} as const satisfies Record<string, Hero>;

export type HeroId = keyof typeof MATS;
export const HEROES: Readonly<Record<HeroId, Hero>> = MATS;
export const HERO_IDS = Object.keys(HEROES) as readonly HeroId[];

export const ABILITY_COST = 3;

/** An ability that beats nothing can be used on any card, so its hero can always turn over a useless hand. */
export const canCycle = (hero: HeroId): boolean => HEROES[hero].ability.beats === undefined;

export const handSize = (seats: number): number => (seats === 2 ? 5 : seats === 3 ? 4 : 3);

/** How many players the user of this effect must pick. */
export const picks = ({ reach }: Effect): number =>
  reach === 'two' ? 2 : reach === 'chosen' || reach === 'another' ? 1 : 0;
