import { describe, expect, test } from 'vitest';
import { without } from '../../../src/engine/core/lists.ts';
import { dungeonOf, unseenMonsters } from '../../../src/engine/welcome/queries.ts';
import { THIRTEEN } from './rulebook.ts';
import { deckFrom, sitDown } from './table.ts';

/** Seat 0 adds an orc, seat 1 sets the lich aside, seat 0 adds the dragon and will run. A goblin tops the deck. */
const door = () =>
  sitDown({ adventurer: 'mage', deck: deckFrom(['orc', 'lich', 'dragon', 'goblin']) })
    .play('draw', 'add', 'draw', 'setAside bracelet')
    .play('draw', 'add', 'pass');

describe('unseenMonsters', () => {
  const seen = (view) => without(THIRTEEN, unseenMonsters(view)).toSorted();

  test('starts as all 13', () => {
    expect(unseenMonsters(sitDown().view).toSorted()).toEqual(THIRTEEN.toSorted());
  });

  test('leaves out the monster in hand', () => {
    const table = sitDown({ deck: deckFrom(['orc']) }).play('draw');
    expect([0, 1].map((seat) => seen(table.viewOf(seat)))).toEqual([['orc'], []]);
  });

  test("leaves out the viewer's own draws", () => {
    expect([0, 1, null].map((seat) => seen(door().viewOf(seat)))).toEqual([['dragon', 'orc'], ['lich'], []]);
  });

  test('counts a card once when the viewer has both added and met it', () => {
    const table = door().meet('use polymorph').play('endure', 'reveal');
    expect(seen(table.viewOf(0))).toEqual(['dragon', 'goblin', 'orc']);
  });

  test("leaves out a polymorph's replacement, while it is faced and afterwards", () => {
    const table = door().meet('use polymorph');
    expect(seen(table.view)).toEqual(['dragon', 'goblin']);
    expect(seen(table.play('endure').view)).toEqual(['dragon', 'goblin']);
  });
});

describe('dungeonOf', () => {
  const card = (monster, by, more = {}) => ({ monster, by, encounter: null, facing: false, ...more });

  test('lists the cards in the order met, as far as the viewer knows them', () => {
    expect(dungeonOf(door().viewOf(0))).toEqual([card('dragon', 0), card('orc', 0)]);
    expect(dungeonOf(door().play('reveal').view)).toEqual([card('dragon', 0, { facing: true }), card(null, 0)]);
  });

  test('puts a replacement after the card that it replaced', () => {
    const encounter = { monster: 'dragon', result: 'swapped', equipment: 'polymorph', hp: 8 };
    expect(dungeonOf(door().meet('use polymorph').view)).toEqual([
      card('dragon', 0, { encounter }),
      card('goblin', null, { facing: true }),
      card(null, 0),
    ]);
  });

  test('reads a finished round, cards never met included', () => {
    const [round] = door().meet('endure').play('choose rogue').view.history;
    const encounter = { monster: 'dragon', result: 'endured', equipment: null, hp: -1 };
    expect(dungeonOf(round)).toEqual([card('dragon', 0, { encounter }), card('orc', 0)]);
  });
});
