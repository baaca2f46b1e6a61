import { range } from '../core/lists.ts';
import { DXM } from './cards/dxm.ts';
import { MONSTERS } from './cards/monsters.ts';
import { ROOMS } from './cards/rooms.ts';
import { TREASURES } from './cards/treasures.ts';
import type { Dxm, Gear, MonsterCard, RoleCard, RoomCard, Treasure } from './vocabulary.ts';

export type RoomKind = keyof typeof ROOMS;
export type MonsterKind = keyof typeof MONSTERS;
export type CardKind = keyof typeof TREASURES | keyof typeof DXM;

/** A treasure's kind, such as `stew-pot`, or a DxM card's kind and copy, such as `elf-2`. */
export type CardId = string;

export type Card = { readonly kind: CardKind } & (
  | (Treasure & { readonly deck: 'treasure' })
  | (Dxm & { readonly deck: 'dxm' })
);

const CARDS = new Map<CardId, Card>([
  ...Object.entries<Treasure>(TREASURES).map(([kind, card]): [CardId, Card] => [
    kind,
    { ...card, kind: kind as CardKind, deck: 'treasure' },
  ]),
  ...Object.entries<Dxm>(DXM).flatMap(([kind, card]) =>
    range(card.copies ?? 1).map((copy): [CardId, Card] => [
      `${kind}-${copy + 1}`,
      { ...card, kind: kind as CardKind, deck: 'dxm' },
    ]),
  ),
]);

export function cardOf(id: CardId): Card {
  const card = CARDS.get(id);
  if (!card) throw new RangeError(`there is no card "${id}"`);
  return card;
}

export function gearOf(id: CardId): Gear {
  const card = cardOf(id);
  if (card.type !== 'gear') throw new RangeError(`"${id}" cannot be worn`);
  return card;
}

export function roleOf(id: CardId): RoleCard {
  const card = cardOf(id);
  if (card.type !== 'race' && card.type !== 'class') throw new RangeError(`"${id}" is no race or class`);
  return card;
}

export const monsterOf = (kind: MonsterKind): MonsterCard => MONSTERS[kind];
export const roomOf = (kind: RoomKind): RoomCard => ROOMS[kind];

/** Every treasure is an item, and no DxM card is. */
export const isItem = (id: CardId): boolean => cardOf(id).deck === 'treasure';

export function worthOf(id: CardId): number {
  const card = cardOf(id);
  return card.deck === 'treasure' ? card.value : 0;
}

export const DECKS = {
  treasure: [...CARDS.keys()].filter(isItem) as readonly CardId[],
  dxm: [...CARDS.keys()].filter((id) => !isItem(id)) as readonly CardId[],
};
export const MONSTER_DECK = Object.keys(MONSTERS) as readonly MonsterKind[];
export const ROOM_DECK = (Object.keys(ROOMS) as readonly RoomKind[]).filter((kind) => kind !== 'entrance');
