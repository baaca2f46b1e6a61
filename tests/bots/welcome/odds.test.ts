import { describe, expect, test } from 'vitest';
import { at, range, without } from '../../../src/engine/core/lists.ts';
import { pick, seeded } from '../../../src/engine/core/random.ts';
import { MONSTER_DECK, type MonsterId } from '../../../src/engine/welcome/cards.ts';
import { welcome } from '../../../src/engine/welcome/index.ts';
import { chancesAfter, survivalChance } from '../../../src/engine/welcome/odds.ts';
import type { WelcomeState } from '../../../src/engine/welcome/state.ts';
import type { WelcomeAction } from '../../../src/engine/welcome/types.ts';
import { after, bidding, entered, type Position, randomPosition } from './positions.ts';

const chanceIn = (state: WelcomeState): number => survivalChance(welcome.view(state, 0));

/** Every way to deal the cards that seat 0 has not seen, the top of the monster deck included when it can matter. */
function worldsOf(position: Position): WelcomeState[] {
  const seen = [...position.pile.filter((card) => typeof card === 'string'), ...(position.aside ?? [])];
  const deal = (pile: Position['pile'], unseen: MonsterId[]): WelcomeState[] => {
    const card = position.pile[pile.length];
    if (typeof card === 'string') return deal([...pile, card], unseen);
    if (card) return unseen.flatMap((monster) => deal([...pile, [monster]], without(unseen, [monster])));
    if (!position.equipment?.includes('polymorph')) return [entered({ ...position, pile })];
    return unseen.map((next) => entered({ ...position, pile, next }));
  };
  return deal([], without(MONSTER_DECK, seen));
}

/** Worlds that the runner can still not tell apart after this action. */
function groupsAfter(worlds: readonly WelcomeState[], action: WelcomeAction): WelcomeState[][] {
  const groups = new Map<string, WelcomeState[]>();
  for (const world of worlds.map((before) => after(before, action))) {
    const key = JSON.stringify(welcome.view(world, 0));
    groups.set(key, [...(groups.get(key) ?? []), world]);
  }
  return [...groups.values()];
}

const survivedAfter = (worlds: readonly WelcomeState[], action: WelcomeAction): number =>
  groupsAfter(worlds, action).reduce((sum, group) => sum + survived(group), 0);

/** In how many of these look-alike worlds the best single way of playing succeeds, by `reduce` alone. */
function survived(worlds: readonly WelcomeState[]): number {
  const world = at(worlds, 0);
  if (world.phase === 'choose') return world.history[0]?.success ? worlds.length : 0;
  return Math.max(...welcome.legal(world, 0).map((action) => survivedAfter(worlds, action)));
}

describe('against brute force', () => {
  const mages = range(120)
    .map(randomPosition)
    .filter(({ equipment }) => equipment?.includes('polymorph') && equipment.includes('omnipotence'));
  const positions = [...range(50).map((seed) => randomPosition(1000 + seed)), ...mages];

  test('every choice along a run has the chance that playing out every deal gives', () => {
    let uncertain = 0;
    for (const [index, position] of positions.entries()) {
      const random = seeded(index);
      let worlds = worldsOf(position);
      while (at(worlds, 0).phase !== 'choose') {
        const view = welcome.view(at(worlds, 0), 0);
        const legal = welcome.legal(at(worlds, 0), 0);
        const expected = legal.map((action) => survivedAfter(worlds, action) / worlds.length);
        const where = JSON.stringify([position, view.encounters]);
        expect(chancesAfter(view, legal), where).toEqual(expected.map((chance) => expect.closeTo(chance, 10)));
        expect(survivalChance(view), where).toBeCloseTo(Math.max(...expected), 10);
        if (expected.some((chance) => chance > 0 && chance < 1)) uncertain++;
        worlds = pick(random, groupsAfter(worlds, pick(random, legal)));
      }
    }
    expect(uncertain).toBeGreaterThan(30);
  });
});

test('one unseen card against a bare warrior is survived by the four weakest of thirteen', () => {
  expect(chanceIn(entered({ adventurer: 'warrior', equipment: [], pile: [['dragon']] }))).toBeCloseTo(4 / 13);
});

test('during the bidding it is the chance on entering now, with the best kind named', () => {
  const position: Position = { adventurer: 'warrior', equipment: ['vorpal-sword'], pile: [['dragon']] };
  expect(chanceIn(bidding(position))).toBeCloseTo(6 / 13);
  expect(chanceIn(bidding({ adventurer: 'mage', pile: [] }))).toBe(1);
});

test('the equipment rule decides two golems against the sword', () => {
  const position: Position = { adventurer: 'warrior', equipment: ['vorpal-sword'], pile: ['golem', 'golem'] };
  expect(chanceIn(entered({ ...position, rule: 'lasting' }))).toBe(1);
  expect(chanceIn(entered({ ...position, rule: 'spent' }))).toBe(0);
});

test('the polymorph is no help with the monster deck empty', () => {
  const position: Position = { adventurer: 'mage', equipment: ['polymorph'], pile: ['dragon'] };
  expect(chanceIn(entered(position))).toBeCloseTo(2 / 12);
  expect(chanceIn(entered({ ...position, aside: without(MONSTER_DECK, ['dragon']) }))).toBe(0);
});

test('a finished run is certain', () => {
  const run = (monster: MonsterId) =>
    after(
      entered({ adventurer: 'rogue', equipment: [], pile: [monster] }),
      { type: 'reveal', seat: 0 },
      { type: 'endure', seat: 0 },
    );
  expect([chanceIn(run('goblin')), chanceIn(run('lich'))]).toEqual([1, 0]);
});
