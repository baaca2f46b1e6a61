import { render } from '@testing-library/react';
import { expect, test } from 'vitest';
import { cardOf, DECKS, MONSTER_DECK, ROOM_DECK } from '../../src/engine/quest/cards.ts';
import { CLASSES, RACES } from '../../src/engine/quest/vocabulary.ts';
import type { Icon } from '../../src/ui/kit/game-ui.ts';
import { monsterPicture, pictureOf, roleIcon, roomPicture } from '../../src/ui/quest/pictures/index.ts';

const drawn = (Icon: Icon) => render(<Icon />).container.firstElementChild;
const fileOf = (Icon: Icon) => drawn(Icon)?.getAttribute('data-file');

test('every kind of card, monster and room has a file of its own, a tint and a backdrop', () => {
  const oneOfEach = new Map([...DECKS.treasure, ...DECKS.dxm].map((id) => [cardOf(id).kind, id]));
  const pictures = [
    ...[...oneOfEach.values()].map(pictureOf),
    ...MONSTER_DECK.map(monsterPicture),
    ...(['entrance', ...ROOM_DECK] as const).map(roomPicture),
  ];
  const files = pictures.map(({ Icon }) => fileOf(Icon));
  for (const file of files) expect(file).toMatch(/^(?!data:).+\.svg/);
  expect(files.filter((file, place) => files.indexOf(file) !== place)).toEqual([]);
  for (const { tint } of pictures) expect(tint).toMatch(/^#[\da-f]{6}$/);
  expect(new Set(pictures.map(({ backdrop }) => backdrop)).size).toBe(5);
});

test.each([...RACES, ...CLASSES])('the %s has the same icon on every copy of its card', (role) => {
  for (const copy of [1, 2, 3]) expect(pictureOf(`${role}-${copy}`).Icon).toBe(roleIcon(role));
});

test('a stencil is styled as an icon, and hidden from screen readers', () => {
  const icon = drawn(roleIcon('elf'));
  expect(icon).toHaveClass('icon');
  expect(icon).toHaveAttribute('aria-hidden', 'true');
});
