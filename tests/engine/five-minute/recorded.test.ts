import { expect, test } from 'vitest';
import { sitDown } from './table.ts';

const SEATS = { Ana: 0, Ben: 1, Cy: 2 };

test('Ana the barbarian, Ben the valkyrie and Cy the wizard beat the first boss', () => {
  const table = sitDown({ seed: 35, heroes: ['barbarian', 'valkyrie', 'wizard'], to: 1 }).begin();

  /** The team looks at a card for ten seconds, and then deals with it. A number is the seat picked. */
  function meets(card, moves) {
    expect(table.wait(10_000).facing).toEqual([card]);
    for (const [name, ...move] of moves.split(', ').map((text) => text.split(' ')))
      table.does(SEATS[name], move.join(' '));
  }

  meets('person-SHA', 'Cy play magic-bomb');
  meets('event-pass', 'Cy accept');
  meets('monster-SA', 'Ana play fireball');
  meets('event-discard-hand', 'Ben accept');
  meets('obstacle-RRR', 'Ana play mighty-leap');
  meets('mini-boss-HHHAAA', 'Ana play SA, Ben play H, Cy play H, Ana play H, Ben play A, Ben play A');
  meets('person-SHR', 'Ana play H, Ben play R, Cy play S');
  meets('person-ARJ', 'Ana play J, Cy play R, Cy play A');
  meets('obstacle-RR', 'Cy play R, Ana play enrage 0 1, Ana play SR');
  meets('monster-HRJ', 'Ben play smite');
  meets('person-SSA', 'Ben play S, Cy play S, Ana play A');
  meets('monster-SS', 'Cy play fireball');
  meets('person-RRJ', 'Cy play RR, Ben play J');
  meets('obstacle-RJ', 'Ben play R, Cy play J');
  meets('monster-AAJ', 'Cy play fireball');
  meets('person-AR', 'Cy play A, Cy play R');
  meets('event-discard-1', 'Ana accept, Ben discard H, Ana discard H, Cy discard J');
  meets('obstacle-SHJ', 'Ana play mighty-leap');
  meets('obstacle-SRR', 'Ana play SH, Ana play R, Cy play R');
  meets('obstacle-AJJ', 'Cy play J, Cy play A, Cy play J');
  meets('person-HAA', 'Ben play HH, Ben ability H S S, Cy play A, Ben play A');
  meets('obstacle-HJJ', 'Ana play SJ, Ben play J, Cy play H');
  meets('mini-boss-SHARJ', 'Ana play H, Ben play A, Cy play R, Ana play S, Cy play J');
  meets('monster-SSS', 'Ben play S, Ana ability H H R');
  meets('monster-HJ', 'Ben play H, Cy play J');
  meets('mini-boss-SSSJJJ', 'Cy play magic-bomb, Ben play S, Ana play J, Ana play S, Ana play J');
  meets('boss-1', 'Ana play A, Ana play A, Ana play J, Ana play SJ, Ana play SH, Ana play J');

  expect(table.outcome).toEqual({ winners: [0, 1, 2], reason: 'won' });
  expect(table.view.behind).toHaveLength(20 + 6 + 1);
});
