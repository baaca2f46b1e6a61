// The engine's cards and the network's shape as a C header, so that neither is typed twice.
import { NARROW, SIZE, WIDE } from '../../src/bots/duo/network.ts';
import { SIGNS } from '../../src/bots/duo/signs.ts';
import * as cards from '../../src/engine/duo/cards.ts';
import { SPELL_DECK, spellOf, WEAPON_DECK, weaponOf } from '../../src/engine/duo/decks.ts';
import type { Effect } from '../../src/engine/duo/effects.ts';

const braced = (items: readonly (string | number)[]): string => `{${items.join(', ').toUpperCase()}}`;

function effects(effect: Effect): string[] {
  if (effect.do === 'revive') return [braced(['revive', 0, Number(effect.ward)]), ...effects(effect.otherwise)];
  const who = 'who' in effect ? effect.who : 'from' in effect ? effect.from : 0;
  const amount = 'amount' in effect ? effect.amount : 0;
  return [braced([effect.do, who, amount, ('knife' in effect && effect.knife) || amount])];
}

const monsters = Object.values(cards.MONSTERS).map(({ level, hp, attack, rage, trait }) => {
  const { is, amount, every } = { is: 0, amount: 0, every: 0, ...trait };
  return braced([level, hp, attack, rage, is, amount, every]);
});
const weapons = WEAPON_DECK.map(weaponOf).map(({ kind, attack, uses, rider }) =>
  braced([Object.keys(cards.WEAPONS).indexOf(kind), attack, uses, ...(rider ? effects(rider) : [])]),
);
const spells = SPELL_DECK.map(spellOf).map((spell) =>
  braced([Object.keys(cards.SPELLS).indexOf(spell.kind), braced(spell.effects.flatMap(effects))]),
);
const difficulties = Object.values(cards.DIFFICULTIES);
const numbers = {
  SIGNS,
  WIDE,
  NARROW,
  SIZE,
  LEVELS: cards.LEVELS,
  REVIVED_HP: cards.REVIVED_HP,
  SPELLS_IN_HAND: cards.SPELLS_IN_HAND,
  KNIFE_ATTACK: cards.KNIFE.attack,
  MONSTER_KINDS: monsters.length,
  WEAPON_CARDS: weapons.length,
  SPELL_CARDS: spells.length,
  WEAPON_KINDS: Object.keys(cards.WEAPONS).length,
  SPELL_KINDS: Object.keys(cards.SPELLS).length,
};

export const CARDS_HEADER = `
enum ${braced(Object.entries(numbers).map(([name, value]) => `${name} = ${value}`))};
enum ${braced(Object.keys(cards.DIFFICULTIES))};
enum {YOU = 1, PARTNER, BOTH};
enum {ARMOUR = 1, RESIST, THORNS, REGENERATE, FRENZY, WINDUP, PIERCING};
enum {DAMAGE = 1, HEAL, HURT, SHIELD, BOOST, REPAIR, DRAW, WARD, DOUBLE, EXTRACAST, EXTRAATTACK, WEAKEN, TRANSFER,
  STUN, SWAPHP, REVIVE};
typedef struct { int does, who, amount, knife; } Effect;
typedef struct { int level, hp, attack, rage, trait, amount, every; } Monster;
typedef struct { int kind, attack, uses; Effect rider; } Weapon;
typedef struct { int kind; Effect effects[4]; } Spell;
static const Monster MONSTERS[] = ${braced(monsters)};
static const Weapon WEAPONS[] = ${braced(weapons)};
static const Spell SPELLS[] = ${braced(spells)};
static const int PLAYER_HP[] = ${braced(difficulties.map(({ hp }) => hp))};
static const int MONSTER_HP_PER_LEVEL[] = ${braced(difficulties.map(({ monsterHpPerLevel }) => monsterHpPerLevel))};
`;
