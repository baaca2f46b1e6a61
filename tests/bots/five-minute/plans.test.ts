import { describe, expect, test } from 'vitest';
import { at, range } from '../../../src/engine/core/lists.ts';
import { allSay, position, said } from './position.ts';

describe('paying', () => {
  test('each seat plays its own part, and the others wait', () => {
    const state = position('monster-SA', [
      ['gladiator', 'S J'],
      ['ranger', 'A J'],
      ['ninja', 'H R'],
    ]);
    expect(allSay(state)).toEqual(['play S', 'play A', '-']);
  });

  test('a double is cheaper than two cards', () => {
    expect(
      allSay(
        position('monster-SS', [
          ['gladiator', 'SS'],
          ['ninja', 'S S'],
        ]),
      ),
    ).toEqual(['play SS', '-']);
  });

  test('symbols come before action cards, abilities, wilds, bombs and the grenade', () => {
    const state = position('monster-HR', [
      ['ninja', 'H R'],
      ['barbarian', 'J J A'],
      ['wizard', 'fireball magic-bomb'],
      ['ranger', 'wild-card wild-card'],
      ['valkyrie', 'holy-hand-grenade'],
    ]);
    expect(allSay(state)).toEqual(['play H', '-', '-', '-', '-']);
  });

  test('nobody pays into a door that will be beaten outright', () => {
    expect(
      allSay(
        position('monster-SSS', [
          ['gladiator', 'S'],
          ['wizard', 'fireball'],
        ]),
      ),
    ).toEqual(['-', 'play fireball']);
  });

  test.each([
    ['barbarian', 'monster-SS'],
    ['paladin', 'monster-SS'],
    ['gladiator', 'person-SSA'],
    ['ranger', 'person-SSA'],
    ['sorceress', 'obstacle-SAJ'],
    ['ninja', 'obstacle-SAJ'],
  ] as const)('the %s beats %s when the team cannot pay', (hero, door) => {
    const mate = hero === 'sorceress' ? 'thief' : 'wizard';
    expect(
      said(
        position(door, [
          [hero, 'H H R'],
          [mate, 'H'],
        ]),
        0,
      ),
    ).toBe('ability H H R');
  });

  test('the last copies of a symbol are kept for the boss', () => {
    const state = position('monster-SJ', [
      ['gladiator', 'S J', { deck: 'J J S S H' }],
      ['wizard', 'fireball', { deck: 'H' }],
    ]);
    expect(allSay(state)).toEqual(['-', 'play fireball']);
  });

  test('wilds, bombs and the grenade are spent on the boss', () => {
    expect(
      allSay(
        position('boss-1', [
          ['ranger', 'wild-card'],
          ['wizard', 'magic-bomb'],
        ]),
      ),
    ).toEqual(['play wild-card', 'play magic-bomb']);
    expect(
      allSay(
        position('boss-1', [
          ['ranger', 'A'],
          ['paladin', 'holy-hand-grenade'],
        ]),
      ),
    ).toEqual(['-', 'play holy-hand-grenade']);
  });

  test('an easy bot sometimes wastes what a normal one keeps', () => {
    const state = position('monster-SS', [
      ['gladiator', 'SS'],
      ['paladin', 'holy-hand-grenade'],
    ]);
    const answers = range(20).map((seed) => said(state, 1, { level: 'easy', seed }));
    expect(new Set(answers)).toEqual(new Set(['-', 'play holy-hand-grenade']));
  });
});

describe('digging', () => {
  test.each([
    ['thief', 'H H R', 'ability H H R'],
    ['valkyrie', 'H H R', 'ability H H R'],
    ['huntress', 'H H R', 'ability H H R > 1'],
    ['wizard', 'H H R', 'ability H H R'],
    ['valkyrie', 'H H R divine-shield', 'play divine-shield'],
    ['thief', 'H H R steal', 'play steal > 1'],
    ['thief', 'H H R donation', 'play donation > 1'],
  ] as const)('the %s with %s', (hero, hand, move) => {
    expect(
      said(
        position('monster-SS', [
          [hero, hand],
          ['gladiator', 'H H J J A'],
        ]),
        0,
      ),
    ).toBe(move);
  });

  test('Enrage goes to those whose decks hold what is owed', () => {
    const state = position('monster-SS', [
      ['gladiator', 'enrage H', { deck: 'J' }],
      ['ninja', 'H H R R'],
      ['ranger', 'H H R R'],
    ]);
    expect(said(state, 0)).toBe('play enrage > 1 2');
  });

  test('a card is tossed under the house rule', () => {
    const state = position('monster-SS', [
      ['gladiator', 'H H H H H'],
      ['ninja', 'H', { deck: '' }],
    ]);
    expect(said({ ...state, options: { ...state.options, toss: true } }, 0)).toBe('toss H');
  });
});

describe('care', () => {
  test.each([
    ['paladin', 'heal', 'play heal > 1'],
    ['paladin', 'health-potion', 'play health-potion'],
    ['ranger', 'healing-herbs', 'play healing-herbs > 1'],
    ['ninja', 'donation H', 'play donation > 1'],
  ] as const)('the %s rescues a teammate with %s', (hero, hand, move) => {
    const state = position('monster-SS', [
      [hero, hand],
      ['wizard', '', { deck: '', discard: 'H J' }],
      ['gladiator', 'SS'],
    ]);
    expect(said(state, 0)).toBe(move);
  });

  test('Heal waits for a long discard pile', () => {
    const heal = (discard: string) =>
      said(
        position('monster-SS', [
          ['paladin', 'heal'],
          ['gladiator', 'SS', { discard }],
        ]),
        0,
      );
    expect([heal('H'), heal('H H H J J J')]).toEqual(['-', 'play heal > 1']);
  });

  test.each([
    ['paladin', 'divine-shield', 'play divine-shield'],
    ['wizard', 'H H R', 'ability H H R'],
  ] as const)('the %s freezes the clock only when time is short', (hero, hand, move) => {
    const state = position('monster-SS', [
      [hero, hand],
      ['gladiator', 'SS'],
    ]);
    const late = { ...state, msLeft: 8000 };
    expect([state, late, { ...late, frozen: true }].map((moment) => said(moment, 0))).toEqual(['-', move, '-']);
  });
});

describe('events', () => {
  test('Cancel is for those that hurt', () => {
    const facing = (event: string) =>
      allSay(
        position(event, [
          ['gladiator', 'S H J'],
          ['wizard', 'cancel H R'],
        ]),
      );
    expect(facing('event-discard-hand')).toEqual(['-', 'play cancel']);
    expect(facing('event-pass')).toEqual(['accept', 'accept']);
  });

  test('the cheapest cards are discarded', () => {
    const state = position(
      'event-discard-1',
      [
        ['paladin', 'holy-hand-grenade H smite'],
        ['wizard', 'R'],
      ],
      { phase: 'discard' },
    );
    at(state.players, 0).owes = 1;
    expect(allSay(state)).toEqual(['discard H', '-']);
  });
});
