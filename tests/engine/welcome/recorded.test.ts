import { expect, test } from 'vitest';
import { sitDown } from './table.ts';

const [ANA, BEN, CY] = [0, 1, 2];

test('a whole match between Ana, Ben and Cy', () => {
  const table = sitDown({ seats: 3, seed: 2024, adventurer: 'random', first: 'random' });

  function does(seat, move) {
    expect(table.turn).toBe(seat);
    table.play(move);
  }
  function draws(seat, monster, move) {
    does(seat, 'draw');
    expect(table.viewOf(seat).drawn).toBe(monster);
    does(seat, move);
  }
  function meets(monster, answer, hp) {
    expect(table.play('reveal').view.facing).toBe(monster);
    expect(table.play(answer).view.hp).toBe(hp);
  }

  // Round 1. Ana bids on without the plate armour, and scrapes through by naming the golem that she put in herself.
  expect(table.view.adventurer).toBe('warrior');
  draws(ANA, 'golem', 'add');
  draws(BEN, 'vampire', 'add');
  draws(CY, 'golem', 'setAside plate-armor');
  draws(ANA, 'skeleton', 'add');
  does(BEN, 'pass');
  draws(CY, 'vampire', 'add');
  draws(ANA, 'goblin', 'add');
  does(CY, 'pass');
  does(ANA, 'name golem');
  meets('goblin', 'endure', 5);
  meets('vampire', 'use holy-grail', 5);
  meets('skeleton', 'use torch', 5);
  meets('vampire', 'endure', 1);
  meets('golem', 'use vorpal-sword', 1);
  expect(table.result).toBe('success');

  // Round 2. Ben counts on omnipotence, but Ana has put in a vampire too.
  does(ANA, 'choose mage');
  draws(ANA, 'vampire', 'add');
  draws(BEN, 'vampire', 'add');
  draws(CY, 'golem', 'setAside wall-of-fire');
  draws(ANA, 'orc', 'add');
  draws(BEN, 'demon', 'add');
  draws(CY, 'dragon', 'setAside polymorph');
  does(ANA, 'pass');
  draws(BEN, 'golem', 'add');
  does(CY, 'pass');
  meets('golem', 'endure', 0);
  expect(table.result).toBe('failure');

  // Round 3. Ana names the wrong monster, and the potion wins her the match on the last card.
  does(BEN, 'choose rogue');
  draws(BEN, 'vampire', 'add');
  draws(CY, 'orc', 'add');
  draws(ANA, 'skeleton', 'add');
  draws(BEN, 'vampire', 'setAside mithril-armor');
  draws(CY, 'dragon', 'add');
  draws(ANA, 'skeleton', 'add');
  does(BEN, 'pass');
  does(CY, 'pass');
  does(ANA, 'name golem');
  meets('skeleton', 'use ring-of-power', 8);
  meets('dragon', 'use invisibility-cloak', 8);
  meets('skeleton', 'endure', 6);
  meets('orc', 'endure', 3);
  meets('vampire', 'endure', 3);

  expect(table.outcome).toEqual({ winners: [ANA], reason: 'successes' });
  expect(table.view.players).toMatchObject([
    { successes: 2, failures: 0 },
    { successes: 0, failures: 1 },
    { successes: 0, failures: 0 },
  ]);
});
