import { describe, expect, test } from 'vitest';
import { range } from '../../../src/engine/core/lists.ts';
import { welcome } from '../../../src/engine/welcome/index.ts';
import { KINDS, KIT, STRENGTH, THIRTEEN } from './rulebook.ts';
import { atTheDoor, deckFrom, eliminate, fail, sitDown, succeed } from './table.ts';

const drawAll = (table) =>
  THIRTEEN.map(() => {
    const { drawn } = table.play('draw').viewOf(table.turn);
    table.play('add');
    return drawn;
  });

describe('1. setting up', () => {
  const openings = range(60).map((seed) => welcome.view(welcome.setup({ seats: 4, seed }), null));

  test('seats two to four', () => {
    expect(welcome.seats).toEqual({ min: 2, max: 4 });
  });

  test('the first adventurer and the first player are drawn at random', () => {
    expect(new Set(openings.map(({ adventurer }) => adventurer))).toEqual(new Set(Object.keys(KIT)));
    expect(new Set(openings.map(({ turn }) => turn))).toEqual(new Set([0, 1, 2, 3]));
  });

  test('the 13 monsters are shuffled', () => {
    const decks = range(10).map((seed) => drawAll(sitDown({ seed })));
    for (const deck of decks) expect(deck.toSorted()).toEqual(THIRTEEN.toSorted());
    expect(new Set(decks.map(String)).size).toBe(10);
  });

  test.each(Object.keys(KIT))('the %s starts with six pieces and 11 HP', (adventurer) => {
    expect(sitDown({ adventurer }).view).toMatchObject({
      equipment: KIT[adventurer],
      hp: 11,
      deckSize: 13,
      pileSize: 0,
    });
  });
});

describe('2. bidding', () => {
  test('goes clockwise, and skips whoever has passed', () => {
    const table = sitDown({ seats: 4, first: 2 });
    const turns = [['draw', 'add'], ['pass'], ['draw', 'add'], ['pass'], ['draw', 'add'], ['draw', 'add']];
    expect(turns.map((moves) => table.play(...moves).turn)).toEqual([3, 0, 1, 2, 0, 2]);
    expect(table.view.players.map(({ passed }) => passed)).toEqual([false, true, false, true]);
  });

  test('a bidder draws or passes, and nobody else may', () => {
    const table = sitDown();
    expect(table.moves).toEqual(['draw', 'pass']);
    expect(table.whyNot('draw', 1)).toMatch(/not your turn/);
    expect(table.whyNot('add')).toMatch(/draw a monster/);
  });

  test('a drawn monster must be added or set aside', () => {
    const table = sitDown().play('draw');
    expect(table.moves).toEqual(['add', ...KIT.warrior.map((piece) => `setAside ${piece}`)]);
    expect(table.whyNot('pass')).toMatch(/add the drawn monster/);
    expect(table.whyNot('setAside polymorph')).toMatch(/does not have/);
  });

  test('adding puts the monster in the dungeon', () => {
    expect(sitDown().play('draw', 'add').view).toMatchObject({ deckSize: 12, pileSize: 1, equipment: KIT.warrior });
  });

  test('setting aside takes the monster and one piece out of the round', () => {
    const { view } = sitDown().play('draw', 'setAside vorpal-sword');
    expect(view).toMatchObject({ deckSize: 12, pileSize: 0, equipment: KIT.warrior.slice(0, 5), turn: 1 });
  });

  test('with no equipment left you must add, though it is never forced', () => {
    const table = sitDown().play(...KIT.warrior.flatMap((piece) => ['draw', `setAside ${piece}`]), 'draw');
    expect(table.moves).toEqual(['add']);
    expect(table.ask.forced).toBe(false);
  });

  test('with the deck empty you must pass', () => {
    const table = sitDown();
    drawAll(table);
    expect(table.ask).toMatchObject({ open: [{ type: 'pass', seat: 1 }], forced: true });
    expect(table.whyNot('draw')).toMatch(/deck is empty/);
  });
});

describe('3. the run', () => {
  test('the last player who has not passed runs at once, with base HP plus the armour that is left', () => {
    const table = sitDown({ seats: 3, adventurer: 'barbarian' });
    table.play('draw', 'setAside chainmail', 'draw', 'add', 'pass', 'pass');
    expect(table.events.at(-1)).toEqual({ type: 'entered', seat: 1, hp: 7, monsters: 1 });
    expect(table.ask).toMatchObject({ kind: 'reveal', open: [{ type: 'reveal', seat: 1 }], forced: false });
  });

  test('the last card added is met first', () => {
    const table = sitDown({ adventurer: 'mage', deck: deckFrom(['orc', 'goblin', 'golem']) });
    table.play('draw', 'add', 'draw', 'add', 'draw', 'add', 'pass').meet('endure', 'endure', 'endure');
    expect(table.view.encounters.map(({ monster }) => monster)).toEqual(['golem', 'goblin', 'orc']);
  });

  test.each(KINDS)('a %s that is not beaten deals its strength', (monster) => {
    const table = atTheDoor({ adventurer: 'mage', pile: [monster] }).meet('endure');
    expect(table.view.hp).toBe(11 - STRENGTH[monster]);
  });

  test('a revealed monster waits for an answer, which is forced when it is the only one', () => {
    const table = atTheDoor({ adventurer: 'barbarian', keep: ['chainmail', 'torch'], pile: ['orc', 'vampire'] });
    expect(table.play('reveal').view).toMatchObject({ facing: 'orc', hp: 8, pileSize: 1 });
    expect(table.ask.forced).toBe(false);
    expect(table.whyNot('reveal')).toMatch(/revealed monster/);
    expect(table.play('endure', 'reveal').ask).toMatchObject({ next: { type: 'endure' }, forced: true });
  });

  test('a piece that cannot be used says why', () => {
    const table = atTheDoor({ adventurer: 'barbarian', pile: ['lich'] }).play('reveal');
    expect(table.whyNot('use torch')).toBe('The Torch does not beat the Lich.');
    expect(table.whyNot('use chainmail')).toMatch(/already counted/);
    expect(table.whyNot('use healing-potion')).toMatch(/by itself/);
  });
});

describe('4. success and failure', () => {
  test('1 HP after the last card is a success', () => {
    const { view } = atTheDoor({ adventurer: 'warrior', keep: [], pile: ['skeleton'] }).meet('endure');
    expect(view).toMatchObject({ hp: 1, players: [{ successes: 1, failures: 0 }, { successes: 0 }] });
  });

  test('0 HP is a failure, and the run stops there', () => {
    const { view } = atTheDoor({ adventurer: 'warrior', keep: [], pile: ['orc', 'goblin'] }).meet('endure');
    expect(view).toMatchObject({ hp: 0, phase: 'choose', pileSize: 1 });
    expect(view.players[0]).toMatchObject({ successes: 0, failures: 1, eliminated: false });
  });

  test('an empty dungeon counts as a success', () => {
    expect(atTheDoor({ adventurer: 'warrior', keep: [], pile: [] }).result).toBe('success');
  });

  test('a second failure eliminates', () => {
    const table = eliminate(sitDown({ seats: 3 }), 2);
    expect(table.view.players[2]).toMatchObject({ failures: 2, eliminated: true });
    expect(table.events.at(-1)).toEqual({ type: 'eliminated', seat: 2 });
    expect(table.outcome).toBeNull();
  });

  test('the whole dungeon and the set-aside cards are then shown', () => {
    const table = sitDown({ adventurer: 'mage', deck: deckFrom(['goblin', 'lich', 'dragon']) });
    table.play('draw', 'add', 'draw', 'setAside wall-of-fire', 'draw', 'add', 'pass').meet('endure');
    expect(table.view.bids.map(({ monster }) => monster)).toEqual(['goblin', 'lich', 'dragon', null]);
    expect(table.revealed).toBe(true);
  });
});

describe('5. winning', () => {
  test('two successes win, with or without a failure between them', () => {
    const table = succeed(sitDown({ seats: 3 }), 1).play('choose warrior');
    fail(table, 1).play('choose warrior');
    expect(table.outcome).toBeNull();
    expect(succeed(table, 1).outcome).toEqual({ winners: [1], reason: 'successes' });
  });

  test('the last player left wins, with no success at all', () => {
    const table = eliminate(sitDown({ seats: 3 }), 0).play('choose warrior');
    expect(eliminate(table, 2).outcome).toEqual({ winners: [1], reason: 'last-standing' });
  });

  test('nothing more can be done', () => {
    expect(eliminate(sitDown(), 0).whyNot('choose mage', 0)).toBe('The match is over.');
  });
});

describe('6. the next round', () => {
  test.each(Object.entries({ succeed, fail }))('runners who %s choose any adventurer and bid first', (_, run) => {
    const table = run(sitDown({ seats: 3 }), 2);
    expect(table.turn).toBe(2);
    expect(table.moves).toEqual(['choose warrior', 'choose barbarian', 'choose mage', 'choose rogue']);
    expect(table.play('choose rogue').view).toMatchObject({ round: 2, adventurer: 'rogue', phase: 'bid', turn: 2 });
  });

  test('an eliminated runner still chooses, and the next living seat bids first', () => {
    const table = eliminate(sitDown({ seats: 4 }), 0).play('choose warrior');
    expect(eliminate(table, 3).turn).toBe(3);
    expect(table.play('choose mage').turn).toBe(1);
  });

  test('the last round stays on view until the choice, and then everything comes back', () => {
    const table = atTheDoor({ adventurer: 'warrior', keep: ['vorpal-sword'], pile: ['orc', 'lich', 'golem'] });
    table.play('name orc').meet('use vorpal-sword', 'endure');
    expect(table.view).toMatchObject({ round: 1, equipment: [], hp: -3, named: 'orc' });
    const { view } = table.play('choose warrior');
    expect(view).toMatchObject({ equipment: KIT.warrior, hp: 11, named: null, pileSize: 0, bids: [], encounters: [] });
    expect(view.players.map(({ passed }) => passed)).toEqual([false, false]);
    expect(drawAll(table).toSorted()).toEqual(THIRTEEN.toSorted());
  });
});
