// The boxed game's figures, written apart from the engine's cards so that each checks the other.

export const STRENGTH = { goblin: 1, skeleton: 2, orc: 3, vampire: 4, golem: 5, lich: 6, demon: 7, dragon: 9 };
export const KINDS = Object.keys(STRENGTH);

const PAIRS = ['goblin', 'skeleton', 'orc', 'vampire', 'golem'];
export const THIRTEEN = [...PAIRS, ...PAIRS, 'lich', 'demon', 'dragon'];

export const BASE_HP = { warrior: 3, barbarian: 4, mage: 2, rogue: 3 };

export const KIT = {
  warrior: ['plate-armor', 'knight-shield', 'torch', 'holy-grail', 'dragon-spear', 'vorpal-sword'],
  barbarian: ['chainmail', 'leather-shield', 'torch', 'war-hammer', 'vorpal-axe', 'healing-potion'],
  mage: ['wall-of-fire', 'bracelet', 'holy-grail', 'demonic-pact', 'polymorph', 'omnipotence'],
  rogue: ['mithril-armor', 'buckler', 'ring-of-power', 'invisibility-cloak', 'vorpal-dagger', 'healing-potion'],
};

export const ONCE = ['vorpal-axe', 'polymorph', 'healing-potion'];

export const EQUIPMENT_RULES = ['spent', 'lasting'];
