import { expect, test } from 'vitest';
import { briefText, fullText } from '../../../src/engine/welcome/text.ts';
import { KIT, ONCE } from './rulebook.ts';

/** A piece, its face, and what its full text has to say. */
const TEXTS = [
  ['plate-armor', '+5 HP', /5 HP/],
  ['knight-shield', '+3 HP', /3 HP/],
  ['chainmail', '+4 HP', /4 HP/],
  ['leather-shield', '+3 HP', /3 HP/],
  ['wall-of-fire', '+6 HP', /6 HP/],
  ['bracelet', '+3 HP', /3 HP/],
  ['mithril-armor', '+5 HP', /5 HP/],
  ['buckler', '+3 HP', /3 HP/],
  ['torch', 'Beats 3 or less', /strength 3 or less/],
  ['holy-grail', 'Beats even strength', /strength is even/],
  ['war-hammer', 'Beats a Golem', /a Golem/],
  ['dragon-spear', 'Beats the Dragon', /the Dragon/],
  ['invisibility-cloak', 'Beats 6 or more', /strength 6 or more/],
  ['ring-of-power', 'Absorbs 2 or less', /strength 2 or less, and adds that strength to HP/],
  ['vorpal-sword', 'Beats a named kind', /names before the first card/],
  ['vorpal-dagger', 'Beats a named kind', /names before the first card/],
  ['demonic-pact', 'Demon and the next', /the Demon, and then the next card/],
  ['vorpal-axe', 'Beats any one monster', /just revealed.*once/],
  ['polymorph', 'Swaps a monster', /top card of the monster deck.*once/],
  ['healing-potion', 'Revives once', /Once, by itself: at 0 HP or less.*base HP/],
  ['omnipotence', 'Wins if all differ', /no kind of monster is in the dungeon twice/],
];

test('every piece is listed here', () => {
  expect(new Set(TEXTS.map(([piece]) => piece))).toEqual(new Set(Object.values(KIT).flat()));
});

test.each(TEXTS)('%s reads "%s"', (piece, brief, full) => {
  expect(briefText(piece)).toBe(brief);
  expect(fullText(piece)).toMatch(full);
});

test('a piece says how often it works only once the rule is known', () => {
  expect(fullText('torch')).not.toMatch(/Works/);
  expect(fullText('torch', 'spent')).toMatch(/Works once\.$/);
  expect(fullText('torch', 'lasting')).toMatch(/Works every time\.$/);
});

test.each(ONCE)('%s works once even when equipment lasts', (piece) => {
  expect(fullText(piece, 'lasting')).toMatch(/once/i);
});
