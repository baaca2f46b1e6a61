import { range } from '../core/lists.ts';
import { SPELLS, type Spell, type SpellKind, WEAPONS, type Weapon, type WeaponKind } from './cards.ts';

/** Kind and copy, such as `spark-2`. */
export type CardId = string;

function printed<Kind extends string, Card extends { copies: number }>(list: Readonly<Record<Kind, Card>>) {
  const cards = new Map<CardId, Card & { kind: Kind }>(
    (Object.entries(list) as [Kind, Card][]).flatMap(([kind, card]) =>
      range(card.copies).map((copy) => [`${kind}-${copy + 1}`, { ...card, kind }] as const),
    ),
  );
  function read(id: CardId): Card & { kind: Kind } {
    const card = cards.get(id);
    if (!card) throw new RangeError(`there is no card "${id}"`);
    return card;
  }
  return [[...cards.keys()] as readonly CardId[], read] as const;
}

export const [WEAPON_DECK, weaponOf] = printed<WeaponKind, Weapon>(WEAPONS);
export const [SPELL_DECK, spellOf] = printed<SpellKind, Spell>(SPELLS);
