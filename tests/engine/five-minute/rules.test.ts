import { describe, expect, test } from 'vitest';
import { BOSS_DOORS, BOSS_SYMBOLS, CHALLENGE_IDS, COLOUR_OF, DOOR_IDS, idsOf } from './rulebook.ts';
import { inDungeon, sitDown } from './table.ts';

const kits = ({ view }) => view.players.map(({ hero, extraDeck }) => `${hero} ${extraDeck}`);
const pair = () => sitDown({ seats: 2, heroes: ['ranger', 'wizard'], extraDecks: ['red', 'yellow'] });

describe('the deal', () => {
  test.each([
    [2, 5],
    [3, 4],
    [4, 3],
    [5, 3],
  ])('%i seats hold %i cards each', (seats, size) => {
    expect(sitDown({ seats }).begin().handSizes).toEqual(Array(seats).fill(size));
  });

  test.each([2, 3, 4, 5])('each of %i seats has its own colours, shuffled', (seats) => {
    for (const { hero, extraDeck, hand, deck } of sitDown({ seats }).begin().state.players) {
      const own = [...idsOf(COLOUR_OF[hero]), ...(seats === 2 ? idsOf(extraDeck) : [])];
      expect([...hand, ...deck].toSorted()).toEqual(own.toSorted());
      expect(deck).not.toEqual(own.slice(0, deck.length));
    }
  });

  test.each([1, 2, 3, 4, 5])('boss %i has its doors, and two challenges a seat', (from) => {
    for (const seats of [2, 3, 4, 5]) {
      const table = sitDown({ seats, from }).begin();
      const dealt = [...table.state.pile, ...table.facing];
      const count = (ids) => ids.filter((id) => dealt.includes(id)).length;
      expect([count(DOOR_IDS), count(CHALLENGE_IDS)]).toEqual([BOSS_DOORS[from - 1], 2 * seats]);
    }
  });
});

describe('getting ready', () => {
  test('the last ready deals, turns the top card and starts the clock', () => {
    const table = sitDown().does(2, 'ready').does(0, 'ready').wait(5000);
    expect([table.waitingOn, table.facing, table.handSizes]).toEqual([[1], [], [0, 0, 0]]);
    expect(table.clock).toEqual({ msLeft: 300_000, running: false });
    table.does(1, 'ready');
    expect(table.facing).toHaveLength(1);
    expect(table.clock).toEqual({ msLeft: 300_000, running: true });
  });

  test('a seat may change hero until it is ready', () => {
    const table = pair().does(0, 'hero huntress');
    expect(kits(table)).toEqual(['huntress red', 'wizard yellow']);
    expect(kits(table.does(0, 'hero thief', 'ready'))).toEqual(['thief red', 'wizard yellow']);
    expect(table.whyNot(0, 'hero ninja')).toMatch(/ready already/);
    expect(table.begin().whyNot(1, 'hero ranger')).toMatch(/has begun/);
  });

  test.each([
    ['hero sorceress', ['sorceress red', 'ranger yellow']],
    ['hero paladin', ['paladin red', 'wizard green']],
    ['hero barbarian', ['barbarian green', 'wizard yellow']],
    ['extraDeck yellow', ['ranger yellow', 'wizard red']],
    ['extraDeck purple', ['ranger purple', 'wizard yellow']],
  ])('%s swaps with whoever held that colour', (move, expected) => {
    expect(kits(pair().does(0, move))).toEqual(expected);
  });

  test.each(['hero sorceress', 'hero paladin', 'extraDeck yellow'])('%s cannot take from a ready seat', (move) => {
    expect(pair().does(1, 'ready').whyNot(0, move)).toMatch(/who is ready/);
  });

  test('a second deck must be unused, and is only for a seat that has one', () => {
    expect(pair().whyNot(0, 'extraDeck blue')).toMatch(/A hero has/);
    expect(sitDown().whyNot(0, 'extraDeck blue')).toMatch(/no second deck/);
  });
});

describe('paying', () => {
  test('anyone pays, in any order, and then the next card turns', () => {
    const table = inDungeon({ pile: 'person-SHA monster-SS', hands: ['S H*3', 'H*4', 'A H*3'] });
    expect(table.does(2, 'play A').owed).toBe('SH');
    expect(table.does(0, 'play S').owed).toBe('H');
    expect(table.does(1, 'play H').facing).toEqual(['monster-SS']);
    expect(table.events).toContainEqual({ type: 'beaten', seat: 1, card: 'person-SHA' });
  });

  test('a double pays both, and surplus is lost', () => {
    const table = inDungeon({ pile: 'person-SSH monster-SA', hands: ['SH SS H H'] });
    expect(table.does(0, 'play SH').owed).toBe('S');
    expect(table.does(0, 'play SS').owed).toBe('SA');
  });

  test('a symbol card must pay something, and be aimed at the face-up card', () => {
    const table = inDungeon({ hands: ['S A H H'] });
    expect(table.whyNot(0, 'play H')).toMatch(/not owed/);
    expect(table.whyNot(0, 'play A @person-AR')).toMatch(/Too late/);
  });

  test('a played card leaves the game, and its player draws up to the hand size', () => {
    const table = inDungeon({ hands: ['S H H H'] }).does(0, 'play S');
    expect([table.hands[0], table.discards[0]]).toEqual(['H H H R', '']);
    expect(table.view.players[0]).toMatchObject({ played: ['red-S-1'], deckSize: 7 });
  });

  test('a player over the hand size draws nothing', () => {
    expect(inDungeon({ hands: ['S H*5'] }).does(0, 'play S').hands[0]).toBe('H H H H H');
  });
});

describe('abilities', () => {
  test('cost any three cards, to the discard pile, as often as they can be paid', () => {
    const table = inDungeon({ pile: 'monster-SS monster-AJ monster-SA', hands: ['A H enrage J'], decks: ['R R'] });
    table.does(0, 'ability J A enrage');
    expect([table.hands[0], table.discards[0]]).toEqual(['H R R', 'enrage A J']);
    expect(table.does(0, 'ability H R R').facing).toEqual(['monster-SA']);
    expect(table.whyNot(0, 'ability')).toMatch(/costs 3/);
  });

  test.each(['ability H H', 'ability H H H H'])('%s is the wrong price', (move) => {
    expect(inDungeon().whyNot(0, move)).toMatch(/Choose 3/);
  });

  test('never reshuffle the discards into an empty deck', () => {
    const table = inDungeon({ decks: [''] }).does(0, 'ability H H H');
    expect([table.hands[0], table.discards[0]]).toEqual(['H', 'H H H']);
  });
});

describe('the boss', () => {
  test.each([1, 2, 3, 4, 5])('boss %i falls to its symbols, and the last wins the match', (boss) => {
    const symbols = BOSS_SYMBOLS[boss - 1];
    const table = inDungeon({ from: boss, to: boss, pile: `boss-${boss}`, hands: [symbols.join(' ')], decks: [''] });
    expect(table.does(0, ...symbols.slice(1).map((sign) => `play ${sign}`)).outcome).toBeNull();
    expect(table.does(0, `play ${symbols[0]}`).outcome).toEqual({ winners: [0, 1, 2], reason: 'won' });
  });

  test('the next starts afresh, with every card back and five new minutes', () => {
    const table = inDungeon({ pile: 'boss-1', hands: ['holy-hand-grenade H*3'] }).wait(100_000);
    table.does(1, 'ability H H H').does(0, 'play holy-hand-grenade');
    expect(table.view).toMatchObject({ phase: 'ready', boss: 2, outcome: null });
    expect(table.view.attempts).toMatchObject([
      { boss: 1, won: true, msLeft: 200_000, parts: [{ played: 1, finished: 1 }, { abilities: 1 }, { played: 0 }] },
    ]);
    table.does(0, 'hero ranger').begin();
    expect(table.clock).toEqual({ msLeft: 300_000, running: true });
    expect(table.view.pileSize).toBe(25 + 6 - 1);
    for (const { hero, hand, deck } of table.state.players) {
      expect([...hand, ...deck].toSorted()).toEqual(idsOf(COLOUR_OF[hero]).toSorted());
    }
  });
});

describe('losing', () => {
  const lost = (reason) => ({ winners: [], reason });
  const lastCards = (hand, more = {}) => inDungeon({ hands: [hand, '', ''], decks: ['', '', ''], ...more });

  test('when the clock reaches zero', () => {
    const table = inDungeon().wait(299_999);
    expect(table.outcome).toBeNull();
    expect(table.wait(1).outcome).toEqual(lost('time'));
    expect(table.whyNot(0, 'ability H H H')).toMatch(/over/);
  });

  test('when everyone is out of cards, unless the last one beat the boss', () => {
    expect(lastCards('S').does(0, 'play S').outcome).toEqual(lost('cards'));
    const table = lastCards('holy-hand-grenade', { pile: 'boss-1', to: 1 });
    expect(table.does(0, 'play holy-hand-grenade').outcome.reason).toBe('won');
  });

  test.each(['person-SSA', 'mini-boss-SSSJJJ', 'boss-1'])('when stuck at %s', (pile) => {
    expect(lastCards('S R R R fireball cancel', { pile }).does(0, 'play S').outcome).toEqual(lost('stuck'));
  });

  test.each([
    ['an ability', 'S H H H', {}],
    ['an action card', 'S heal', {}],
    ['a toss', 'S H H H H', { hero: 'ranger', toss: true, decks: ['R', '', ''] }],
  ])('not while %s is left', (_, hand, more) => {
    expect(lastCards(hand, more).does(0, 'play S').waitingOn).toEqual([0]);
  });

  test('when anyone concedes, in the dungeon or before it', () => {
    for (const table of [inDungeon(), sitDown()]) expect(table.does(2, 'concede').outcome).toEqual(lost('conceded'));
  });
});
