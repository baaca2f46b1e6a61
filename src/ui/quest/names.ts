import { at } from '../../engine/core/lists.ts';
import { type CardId, cardOf, type MonsterKind, monsterOf, roomOf } from '../../engine/quest/cards.ts';
import { rolesOf } from '../../engine/quest/sheet.ts';
import { ROLE_NAMES } from '../../engine/quest/text.ts';
import type { Bargain, Board, RoomId, Sheet } from '../../engine/quest/types.ts';
import { counted, listed } from '../kit/words.ts';

export const cardName = (card: CardId): string => cardOf(card).name;
export const monsterName = (kind: MonsterKind): string => monsterOf(kind).name;
export const roomName = ({ rooms }: Pick<Board, 'rooms'>, id: RoomId): string => roomOf(at(rooms, id).kind).name;

export const calling = (sheet: Readonly<Sheet>): string =>
  rolesOf(sheet)
    .map((role) => ROLE_NAMES[role][0])
    .join(' ') || 'Human';

export const goods = (cards: readonly CardId[], gold: number): string =>
  listed([...cards.map(cardName), ...(gold > 0 ? [`${gold} gold`] : [])]) || 'nothing';

export const bargainText = ({ share, first }: Bargain): string =>
  share === 0 ? 'no treasure' : `${counted(share, 'treasure')}, picking ${first ? 'first' : 'second'}`;
