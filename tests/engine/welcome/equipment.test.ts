import { describe, expect, test } from 'vitest';
import { BASE_HP, EQUIPMENT_RULES, KINDS, KIT, ONCE, STRENGTH } from './rulebook.ts';
import { atTheDoor } from './table.ts';

const armour = (hp) => (run, piece, adventurer) => {
  test(`adds ${hp} HP, and is never used`, () => {
    const table = run(['goblin']);
    expect(table.view.hp).toBe(BASE_HP[adventurer] + hp);
    expect(table.play('reveal').moves).toEqual(['endure']);
    expect(table.play('endure').view).toMatchObject({ hp: BASE_HP[adventurer] + hp - 1, equipment: [piece] });
  });
};

const beats =
  (victims, gain = (_) => 0) =>
  (run, piece, adventurer, rule) => {
    const lasts = rule === 'lasting' && !ONCE.includes(piece);

    test(`beats ${victims.join(', ')} and nothing else`, () => {
      const answers = KINDS.map((monster) => run([monster]).play('reveal').moves);
      const beaten = lasts ? [`use ${piece}`] : [`use ${piece}`, 'endure'];
      expect(answers).toEqual(KINDS.map((monster) => (victims.includes(monster) ? beaten : ['endure'])));
    });

    test(lasts ? 'stays after use' : 'is discarded on use', () => {
      for (const monster of victims) {
        const table = run([monster]).meet(`use ${piece}`);
        expect(table.view).toMatchObject({ hp: BASE_HP[adventurer] + gain(monster), equipment: lasts ? [piece] : [] });
        expect(table.result).toBe('success');
      }
    });
  };

function vorpalBlade(run, piece, _, rule) {
  test('asks for a name before the first reveal, unless the dungeon is empty', () => {
    expect(run(['orc']).moves).toEqual(KINDS.map((monster) => `name ${monster}`));
    expect(run(['orc']).whyNot('reveal')).toMatch(/name a monster/);
    expect(run([]).result).toBe('success');
  });

  test('beats the named kind and nothing else', () => {
    for (const named of KINDS) {
      const victims = KINDS.filter((monster) => !run([monster]).play(`name ${named}`, 'reveal').whyNot(`use ${piece}`));
      expect(victims).toEqual([named]);
    }
  });

  test(rule === 'lasting' ? 'beats both of a pair' : 'beats only one of a pair', () => {
    const table = run(['orc', 'orc']).play('name orc').meet(`use ${piece}`).play('reveal');
    expect(table.moves).toEqual(rule === 'lasting' ? [`use ${piece}`] : ['endure']);
  });
}

function healingPotion(run, piece, adventurer) {
  const base = BASE_HP[adventurer];
  const dealing = (damage) => KINDS.find((monster) => STRENGTH[monster] === damage);

  test('waits while 1 HP is left', () => {
    expect(run([dealing(base - 1)]).meet('endure').view).toMatchObject({ hp: 1, equipment: [piece] });
  });

  test('by itself, at 0 HP or less, goes back to base HP', () => {
    for (const monster of [dealing(base), 'dragon']) {
      const table = run([monster]).play('reveal');
      expect(table.moves).toEqual(['endure']);
      expect(table.play('endure').view).toMatchObject({ hp: base, equipment: [] });
      expect(table.result).toBe('success');
    }
  });

  test('does not bring back the HP of armour', () => {
    const table = run(['dragon', 'goblin'], { keep: [KIT[adventurer][0], piece] });
    expect(table.meet('endure').view).toMatchObject({ hp: base, phase: 'reveal' });
  });

  test('works once', () => {
    expect(run(['dragon', 'demon']).meet('endure', 'endure').result).toBe('failure');
  });
}

function ringOfPower(run, piece, adventurer, rule) {
  beats(['goblin', 'skeleton'], (monster) => STRENGTH[monster])(run, piece, adventurer, rule);

  test('has no cap', () => {
    const table = run(['skeleton'], { keep: ['mithril-armor', 'buckler', piece] });
    expect(table.meet(`use ${piece}`).view.hp).toBe(13);
  });
}

function demonicPact(run, piece, adventurer, rule) {
  beats(['demon'])(run, piece, adventurer, rule);

  test('takes the very next card as it is revealed, and no more', () => {
    const table = run(['demon', 'dragon', 'goblin']).meet(`use ${piece}`);
    expect(table.view).toMatchObject({ pact: true, pileSize: 2 });
    expect(table.play('reveal').view).toMatchObject({ pact: false, facing: null, hp: 2, phase: 'reveal' });
    expect(table.view.encounters[1]).toEqual({ monster: 'dragon', result: 'beaten', equipment: piece, hp: 2 });
    expect(table.play('reveal').moves).toEqual(['endure']);
  });

  test('ends the run when it takes the last card', () => {
    expect(run(['demon', 'dragon']).meet(`use ${piece}`).play('reveal').result).toBe('success');
  });

  test('has nothing to take when the demon is the last card', () => {
    expect(run(['demon']).meet(`use ${piece}`).view.pact).toBe(false);
  });
}

function polymorph(run, piece) {
  test('swaps the revealed monster for the top of the deck, which is faced as usual', () => {
    const table = run(['dragon'], { top: ['goblin'] }).meet(`use ${piece}`);
    expect(table.view).toMatchObject({ facing: 'goblin', hp: 2, deckSize: 6, equipment: [] });
    expect(table.revealed).toBe(true);
    expect(table.moves).toEqual(['endure']);
    expect(table.play('endure').view.hp).toBe(1);
  });

  test('may be saved', () => {
    expect(run(['goblin']).play('reveal').moves).toEqual([`use ${piece}`, 'endure']);
  });

  test('can bring in the demon, for the pact', () => {
    const table = run(['lich', 'dragon'], { keep: [piece, 'demonic-pact'], top: ['demon'] });
    expect(table.meet(`use ${piece}`).play('use demonic-pact', 'reveal').result).toBe('success');
  });

  test('needs a card in the deck', () => {
    const table = run(KINDS).play('reveal');
    expect(table.view.deckSize).toBe(0);
    expect(table.moves).toEqual(['endure']);
    expect(table.whyNot(`use ${piece}`)).toMatch(/no card/);
  });
}

function omnipotence(run, piece) {
  test('by itself, turns death into success when no kind appears twice', () => {
    const table = run(['goblin', 'dragon', 'orc']).meet('endure').play('reveal');
    expect(table.moves).toEqual(['endure']);
    expect(table.play('endure').result).toBe('success');
  });

  test.each([
    ['met', ['goblin', 'goblin']],
    ['half met', ['goblin', 'dragon', 'goblin']],
    ['unrevealed', ['goblin', 'dragon', 'orc', 'orc']],
  ])('fails on a pair that is %s', (_, pile) => {
    expect(run(pile).meet('endure', 'endure').result).toBe('failure');
  });

  test('counts a monster that was beaten', () => {
    const table = run(['vampire', 'dragon', 'vampire'], { keep: [piece, 'holy-grail'] });
    expect(table.meet('use holy-grail', 'endure').result).toBe('failure');
  });

  test("counts a polymorph's replacement, in place of the card that it replaced", () => {
    const swapping = (pile, top) =>
      run(pile, { keep: [piece, 'polymorph'], top })
        .meet('use polymorph')
        .play('endure').result;
    expect(swapping(['orc', 'orc'], ['dragon'])).toBe('success');
    expect(swapping(['dragon', 'orc'], ['orc'])).toBe('failure');
  });
}

const TESTS_OF = {
  'plate-armor': armour(5),
  'knight-shield': armour(3),
  chainmail: armour(4),
  'leather-shield': armour(3),
  'wall-of-fire': armour(6),
  bracelet: armour(3),
  'mithril-armor': armour(5),
  buckler: armour(3),
  torch: beats(['goblin', 'skeleton', 'orc']),
  'holy-grail': beats(['skeleton', 'vampire', 'lich']),
  'war-hammer': beats(['golem']),
  'dragon-spear': beats(['dragon']),
  'invisibility-cloak': beats(['lich', 'demon', 'dragon']),
  'vorpal-axe': beats(KINDS),
  'vorpal-sword': vorpalBlade,
  'vorpal-dagger': vorpalBlade,
  'ring-of-power': ringOfPower,
  'demonic-pact': demonicPact,
  'healing-potion': healingPotion,
  polymorph,
  omnipotence,
};

const PIECES = Object.entries(KIT).flatMap(([adventurer, kit]) => kit.map((piece) => [adventurer, piece]));

describe.each(EQUIPMENT_RULES)('%s equipment', (equipment) => {
  describe.each(PIECES)("the %s's %s", (adventurer, piece) => {
    const run = (pile, more = {}) => atTheDoor({ adventurer, equipment, keep: [piece], pile, ...more });
    TESTS_OF[piece](run, piece, adventurer, equipment);
  });
});
