// Cases that other versions of the game got wrong. Piles are in the order met.
import { describe, expect, test } from 'vitest';
import { EQUIPMENT_RULES } from './rulebook.ts';
import { atTheDoor, deckFrom, eliminate, sitDown } from './table.ts';

describe.each(EQUIPMENT_RULES)('with %s equipment', (equipment) => {
  const run = (adventurer, keep, pile, aside = []) => atTheDoor({ adventurer, keep, pile, aside, equipment });

  test('everyone else passes at once: the runner succeeds, and the game goes on', () => {
    const table = sitDown({ seats: 4, equipment }).play('pass', 'pass', 'pass');
    expect(table.view.players.map(({ successes }) => successes)).toEqual([0, 0, 0, 1]);
    expect(table.play('choose mage').ask).toMatchObject({ kind: 'bid', next: { seat: 3 } });
  });

  test('a goblin is added, then the dragon: the dragon is met first', () => {
    const table = sitDown({ adventurer: 'mage', equipment, deck: deckFrom(['goblin', 'dragon']) });
    expect(table.play('draw', 'add', 'draw', 'add', 'pass', 'reveal').view.facing).toBe('dragon');
  });

  test('one player takes the torch away: the next is offered it neither to set aside nor to use', () => {
    const table = sitDown({ adventurer: 'barbarian', equipment, deck: deckFrom(['dragon', 'goblin']) });
    expect(table.play('draw', 'setAside torch', 'draw').moves).not.toContain('setAside torch');
    expect(table.play('add', 'pass', 'reveal').moves).toEqual(['use vorpal-axe', 'endure']);
  });

  test('omnipotence ignores an orc that was set aside', () => {
    const table = run('mage', ['omnipotence'], ['dragon', 'orc'], ['orc']).meet('endure');
    expect(table.view.bids[0]).toMatchObject({ did: 'setAside', monster: 'orc' });
    expect(table.result).toBe('success');
  });

  test('chainmail and potion meet the dragon and a golem: back on 4 HP, then failure', () => {
    const table = run('barbarian', ['chainmail', 'healing-potion'], ['dragon', 'golem']);
    expect(table.meet('endure').view.hp).toBe(4);
    expect(table.meet('endure').result).toBe('failure');
  });

  test('the polymorph is offered on the last card', () => {
    expect(run('mage', ['polymorph'], ['dragon']).play('reveal').moves).toContain('use polymorph');
  });

  test('the pact takes the vampire that the grail could beat, and the dragon must be faced', () => {
    const table = run('mage', ['demonic-pact', 'holy-grail'], ['demon', 'vampire', 'dragon']);
    table.meet('use demonic-pact').play('reveal', 'reveal');
    expect(table.view.encounters[1]).toMatchObject({ monster: 'vampire', equipment: 'demonic-pact' });
    expect(table.view.facing).toBe('dragon');
    expect(table.moves).toEqual(['endure']);
  });

  test('the ring revives nobody', () => {
    const table = run('rogue', ['ring-of-power'], ['dragon', 'skeleton']).meet('endure');
    expect(table.result).toBe('failure');
    expect(table.view.encounters).toHaveLength(1);
  });
});

test('of four seats, seat 1 is eliminated: seat 2 bids first, and seat 1 never bids again', () => {
  const table = eliminate(sitDown({ seats: 4 }), 1).play('choose warrior');
  expect(table.turn).toBe(2);
  const turns = ['torch', 'holy-grail', 'dragon-spear'].map((piece) => table.play('draw', `setAside ${piece}`).turn);
  expect(turns).toEqual([3, 0, 2]);
  expect(table.play('pass', 'pass', 'choose rogue', 'pass').turn).toBe(2);
});

test('the sword, naming golem, meets two golems: success on 3 HP if it lasts, and failure if it is spent', () => {
  const afterOneGolem = (equipment) =>
    atTheDoor({ adventurer: 'warrior', keep: ['vorpal-sword'], pile: ['golem', 'golem'], equipment })
      .play('name golem')
      .meet('use vorpal-sword');
  expect(afterOneGolem('lasting').meet('use vorpal-sword').view.history).toMatchObject([{ success: true, hp: 3 }]);
  expect(afterOneGolem('spent').meet('endure').result).toBe('failure');
});

test('the last card of the winning run is seen to resolve before the victory', () => {
  const table = sitDown().play('pass', 'choose mage', 'draw', 'add', 'pass', 'reveal');
  const { facing } = table.view;
  expect(table.outcome).toBeNull();
  expect(table.play('endure').events.map(({ type }) => type)).toEqual(['moved', 'settled', 'ran', 'won']);
  expect(table.view).toMatchObject({ phase: 'over', encounters: [{ monster: facing, result: 'endured' }] });
});
