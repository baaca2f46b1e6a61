export const MONSTERS = {
  goblin: { name: 'Goblin', strength: 1, copies: 2 },
  skeleton: { name: 'Skeleton', strength: 2, copies: 2 },
  orc: { name: 'Orc', strength: 3, copies: 2 },
  vampire: { name: 'Vampire', strength: 4, copies: 2 },
  golem: { name: 'Golem', strength: 5, copies: 2 },
  lich: { name: 'Lich', strength: 6, copies: 1 },
  demon: { name: 'Demon', strength: 7, copies: 1 },
  dragon: { name: 'Dragon', strength: 9, copies: 1 },
} as const;

export type MonsterId = keyof typeof MONSTERS;
export const MONSTER_IDS = Object.keys(MONSTERS) as readonly MonsterId[];
export const MONSTER_DECK: readonly MonsterId[] = MONSTER_IDS.flatMap((id) => Array(MONSTERS[id].copies).fill(id));

export type Target = { upTo: number } | { from: number } | { kind: MonsterId } | 'even' | 'named' | 'any';

export interface Equipment {
  readonly name: string;
  /** HP added when the run starts. */
  readonly armour?: number;
  readonly beats?: Target;
  /** `absorb` adds the beaten monster's strength to HP; `takeNext` also beats the next card. */
  readonly after?: 'absorb' | 'takeNext';
  /** Swaps the revealed monster for the top of the monster deck. */
  readonly swaps?: true;
  /** Acts by itself at 0 HP: `revive` goes back to base HP, `prevail` succeeds if no kind is in the dungeon twice. */
  readonly onDeath?: 'revive' | 'prevail';
  /** Discarded on use under either equipment rule. */
  readonly once?: true;
}

const PIECES = {
  'plate-armor': { name: 'Plate Armour', armour: 5 },
  'knight-shield': { name: 'Knight Shield', armour: 3 },
  chainmail: { name: 'Chainmail', armour: 4 },
  'leather-shield': { name: 'Leather Shield', armour: 3 },
  'wall-of-fire': { name: 'Wall of Fire', armour: 6 },
  bracelet: { name: 'Bracelet', armour: 3 },
  'mithril-armor': { name: 'Mithril Armour', armour: 5 },
  buckler: { name: 'Buckler', armour: 3 },
  torch: { name: 'Torch', beats: { upTo: 3 } },
  'holy-grail': { name: 'Holy Grail', beats: 'even' },
  'war-hammer': { name: 'War Hammer', beats: { kind: 'golem' } },
  'dragon-spear': { name: 'Dragon Spear', beats: { kind: 'dragon' } },
  'invisibility-cloak': { name: 'Invisibility Cloak', beats: { from: 6 } },
  'ring-of-power': { name: 'Ring of Power', beats: { upTo: 2 }, after: 'absorb' },
  'vorpal-sword': { name: 'Vorpal Sword', beats: 'named' },
  'vorpal-dagger': { name: 'Vorpal Dagger', beats: 'named' },
  'demonic-pact': { name: 'Demonic Pact', beats: { kind: 'demon' }, after: 'takeNext' },
  'vorpal-axe': { name: 'Vorpal Axe', beats: 'any', once: true },
  polymorph: { name: 'Polymorph', swaps: true, once: true },
  'healing-potion': { name: 'Healing Potion', onDeath: 'revive', once: true },
  omnipotence: { name: 'Omnipotence', onDeath: 'prevail' },
} as const satisfies Record<string, Equipment>;

export type EquipmentId = keyof typeof PIECES;
export const EQUIPMENT: Readonly<Record<EquipmentId, Equipment>> = PIECES;

export type AdventurerId = 'warrior' | 'barbarian' | 'mage' | 'rogue';

export interface Adventurer {
  readonly name: string;
  readonly hp: number;
  readonly equipment: readonly EquipmentId[];
}

export const ADVENTURERS: Readonly<Record<AdventurerId, Adventurer>> = {
  warrior: {
    name: 'Warrior',
    hp: 3,
    equipment: ['plate-armor', 'knight-shield', 'torch', 'holy-grail', 'dragon-spear', 'vorpal-sword'],
  },
  barbarian: {
    name: 'Barbarian',
    hp: 4,
    equipment: ['chainmail', 'leather-shield', 'torch', 'war-hammer', 'vorpal-axe', 'healing-potion'],
  },
  mage: {
    name: 'Mage',
    hp: 2,
    equipment: ['wall-of-fire', 'bracelet', 'holy-grail', 'demonic-pact', 'polymorph', 'omnipotence'],
  },
  rogue: {
    name: 'Rogue',
    hp: 3,
    equipment: ['mithril-armor', 'buckler', 'ring-of-power', 'invisibility-cloak', 'vorpal-dagger', 'healing-potion'],
  },
};

export const ADVENTURER_IDS = Object.keys(ADVENTURERS) as readonly AdventurerId[];

export const SUCCESSES_TO_WIN = 2;
export const FAILURES_TO_FALL = 2;
