// What `reduce` tells the table, in the order that it is animated.
import { expect, test } from 'vitest';
import { inDungeon, sitDown } from './table.ts';

const told = ({ events }) => events.map((event) => (event.type === 'moved' ? `${event.from}>${event.to}` : event.type));

test('a door falls, its player refills, and the next turns', () => {
  const table = inDungeon({ hands: ['SS H*3'] }).does(0, 'play SS');
  expect(told(table).join(' ')).toBe('hand>played played beaten facing>behind deck>hand chapter dungeon>facing turned');
  expect(table.events).toContainEqual({ type: 'chapter', kind: 'door', number: 2 });
  expect(table.events).toContainEqual({ type: 'turned', card: 'person-AR' });
});

test('an ability names its hero and the players picked', () => {
  const { events } = inDungeon({ hero: 'huntress' }).does(0, 'ability H H H 2');
  expect(events).toContainEqual({ type: 'ability', seat: 0, hero: 'huntress', players: [2] });
});

test('an event happens, and then each discard is told', () => {
  const table = inDungeon({ pile: 'event-discard-1 monster-SS' }).does(0, 'accept');
  expect(table.events).toEqual([{ type: 'happened', card: 'event-discard-1' }]);
  expect(table.does(1, 'discard H').events).toContainEqual({ type: 'discarded', seat: 1, count: 1 });
});

test('a boss that falls begins the next chapter, or ends the match', () => {
  const last = (to) =>
    inDungeon({ to, pile: 'boss-1', hands: ['holy-hand-grenade'] })
      .does(0, 'play holy-hand-grenade')
      .events.at(-1);
  expect(last(2)).toEqual({ type: 'chapter', kind: 'boss', number: 2 });
  expect(last(1)).toEqual({ type: 'ended', reason: 'won' });
});

test('a change of hero is told', () => {
  const { events } = sitDown({ heroes: ['ranger', 'wizard', 'thief'] }).does(0, 'hero paladin');
  expect(events).toEqual([{ type: 'chose', seat: 0, hero: 'paladin', extraDeck: null }]);
});

test('a swap is told for both seats', () => {
  const { events } = sitDown({ heroes: ['ranger', 'wizard', 'thief'] }).does(0, 'hero ninja');
  expect(events).toEqual([
    { type: 'chose', seat: 0, hero: 'ninja', extraDeck: null },
    { type: 'chose', seat: 2, hero: 'ranger', extraDeck: null },
  ]);
});
