import { describe, expect, test } from 'vitest';
import { welcome } from '../../../src/engine/welcome/index.ts';
import { KIT, THIRTEEN } from './rulebook.ts';
import { atTheDoor, deckFrom, sitDown } from './table.ts';

describe('equipment', () => {
  const facingAnOrc = (equipment) =>
    atTheDoor({ adventurer: 'barbarian', pile: ['orc', 'lich'], equipment }).play('reveal');

  test('is spent by default', () => {
    expect(sitDown().view.options.equipment).toBe('spent');
  });

  test("spent: using a piece is the runner's choice, and discards it", () => {
    const table = facingAnOrc('spent');
    expect(table.moves).toEqual(['use torch', 'use vorpal-axe', 'endure']);
    expect(table.play('use torch').view.equipment).not.toContain('torch');
  });

  test('lasting: the piece stays, and the runner cannot endure what it beats', () => {
    const table = facingAnOrc('lasting');
    expect(table.moves).toEqual(['use torch', 'use vorpal-axe']);
    expect(table.whyNot('endure')).toMatch(/Torch beats it/);
    expect(table.play('use torch').view.equipment).toEqual(KIT.barbarian);
  });

  test('lasting: a piece that works once may still be saved', () => {
    expect(facingAnOrc('lasting').play('use torch', 'reveal').moves).toEqual(['use vorpal-axe', 'endure']);
  });
});

describe('adventurer', () => {
  test.each(Object.keys(KIT))("%s is the first round's, and only that round's", (adventurer) => {
    const table = sitDown({ adventurer });
    expect(table.view.adventurer).toBe(adventurer);
    expect(table.play('pass', 'choose mage').view.adventurer).toBe('mage');
  });
});

describe('first', () => {
  test.each([0, 1, 2, 3])('seat %i bids first', (first) => {
    expect(sitDown({ seats: 4, first }).turn).toBe(first);
  });

  test('must be a seat at this table', () => {
    expect(() => sitDown({ seats: 3, first: 3 })).toThrow(/^first must be/);
  });
});

describe('deck', () => {
  const deck = deckFrom(['dragon', 'lich', 'demon']);
  const drawThree = (table) => {
    table.play('draw', 'add', 'draw', 'add', 'draw', 'add');
    return table.viewOf('all').bids.map(({ monster }) => monster);
  };

  test("is round one's, top first", () => {
    expect(drawThree(sitDown({ deck }))).toEqual(['dragon', 'lich', 'demon']);
    expect(drawThree(sitDown({ deck }).play('pass', 'choose mage'))).not.toEqual(['dragon', 'lich', 'demon']);
  });

  test.each([
    ['no cards', []],
    ['12 cards', THIRTEEN.slice(1)],
    ['14 cards', [...THIRTEEN, 'orc']],
    ['two dragons', THIRTEEN.with(0, 'dragon')],
    ['an unknown monster', THIRTEEN.with(0, 'troll')],
  ])('cannot have %s', (_, bad) => {
    expect(() => sitDown({ deck: bad })).toThrow(RangeError);
    expect(() => sitDown({ deck: bad })).toThrow(/^deck must/);
  });

  test('is in no view', () => {
    expect(sitDown({ deck }).viewOf(0)).toEqual(sitDown().viewOf(0));
  });
});

test("fixing the adventurer and the first bidder leaves a seed's monsters alone", () => {
  const deckWith = (options) => welcome.setup({ seats: 3, seed: 7, options }).deck;
  expect(deckWith({ adventurer: 'mage', first: 2 })).toEqual(deckWith({}));
});
