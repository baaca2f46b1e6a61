import { describe, expect, test } from 'vitest';
import { range } from '../../../src/engine/core/lists.ts';
import { welcome } from '../../../src/engine/welcome/index.ts';
import { deckFrom, sitDown } from './table.ts';

const monstersOf = (view) => view.bids.map(({ monster }) => monster);

/** Seat 0 adds the dragon, seat 1 sets the lich aside, seat 0 adds an orc, and seat 1 adds a goblin. */
const afterFourBids = () =>
  sitDown({ adventurer: 'mage', deck: deckFrom(['dragon', 'lich', 'orc', 'goblin']) })
    .play('draw', 'add', 'draw', 'setAside bracelet')
    .play('draw', 'add', 'draw', 'add');

describe('a view', () => {
  test('holds its seat, the rules version and the options in force', () => {
    const view = sitDown({ equipment: 'lasting' }).viewOf(1);
    expect(view).toMatchObject({ seat: 1, rules: 1 });
    expect(view.options).toEqual({ equipment: 'lasting', adventurer: 'warrior' });
  });

  test('shows a drawn monster to its holder alone', () => {
    const table = sitDown({ deck: deckFrom(['lich']) }).play('draw');
    expect([0, 1, null, 'all'].map((viewer) => table.viewOf(viewer).drawn)).toEqual(['lich', null, null, 'lich']);
  });

  test('says who added or set aside on each turn', () => {
    expect(afterFourBids().view.bids).toEqual([
      { seat: 0, did: 'add', monster: null, equipment: null },
      { seat: 1, did: 'setAside', monster: null, equipment: 'bracelet' },
      { seat: 0, did: 'add', monster: null, equipment: null },
      { seat: 1, did: 'add', monster: null, equipment: null },
    ]);
  });

  test("remembers a seat's own draws", () => {
    const table = afterFourBids();
    expect(monstersOf(table.viewOf(0))).toEqual(['dragon', null, 'orc', null]);
    expect(monstersOf(table.viewOf(1))).toEqual([null, 'lich', null, 'goblin']);
    expect(monstersOf(table.viewOf('all'))).toEqual(['dragon', 'lich', 'orc', 'goblin']);
  });

  test('shows each dungeon card to everyone as it turns', () => {
    const table = afterFourBids().play('pass', 'reveal');
    expect(monstersOf(table.view)).toEqual([null, null, null, 'goblin', null]);
    expect(monstersOf(table.play('endure', 'reveal').view)).toEqual([null, null, 'orc', 'goblin', null]);
  });

  test('keeps each earlier round as it was shown at its end', () => {
    const table = afterFourBids().play('pass').meet('endure', 'endure', 'endure');
    const { bids, encounters } = table.view;
    expect(table.play('choose rogue', 'draw').view.history).toEqual([
      { adventurer: 'mage', runner: 1, bids, named: null, encounters, hp: -5, success: true },
    ]);
  });
});

describe('an imagined game', () => {
  const worlds = (view) => range(200).map((seed) => monstersOf(welcome.view(welcome.imagine(view, seed), 'all')));

  test('keeps the cards that the viewer placed, and deals any unseen kind to the others', () => {
    const imagined = worlds(afterFourBids().viewOf(0));
    const kindsAt = (turn) => new Set(imagined.map((monsters) => monsters[turn]));
    expect(kindsAt(0)).toEqual(new Set(['dragon']));
    expect(kindsAt(2)).toEqual(new Set(['orc']));
    expect(kindsAt(3)).toEqual(new Set(['goblin', 'skeleton', 'orc', 'vampire', 'golem', 'lich', 'demon']));
  });

  test('turns up the remembered card in its place', () => {
    const table = afterFourBids().play('pass');
    const view = table.viewOf(1);
    for (const seed of range(20)) {
      table.state = welcome.imagine(view, seed);
      expect(table.play('reveal').view.facing).toBe('goblin');
    }
  });
});
