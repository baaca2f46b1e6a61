import { expect, test } from 'vitest';
import { atTheDoor, deckFrom, eliminate, sitDown } from './table.ts';

const seat = 0;
const seats = [seat];
const moved = (card, from, to) => ({ type: 'moved', card, from, to, seat });
const movedFaceDown = (card, from, to) => ({ ...moved(null, from, to), secret: { seats, card } });
const discards = ({ events }) => events.filter(({ to }) => to === 'discard').map(({ card }) => card);

const holdingTheLich = () => sitDown({ deck: deckFrom(['lich']) }).play('draw');

test('a draw names the monster only in secret', () => {
  expect(holdingTheLich().events).toEqual([
    movedFaceDown('lich', 'deck', 'hand'),
    { type: 'drew', seat, secret: { seats, monster: 'lich' } },
  ]);
});

test('so does adding it', () => {
  expect(holdingTheLich().play('add').events).toEqual([
    movedFaceDown('lich', 'hand', 'dungeon'),
    { type: 'added', seat, secret: { seats, monster: 'lich' } },
  ]);
});

test('setting aside shows the piece, but not the monster', () => {
  expect(holdingTheLich().play('setAside torch').events).toEqual([
    movedFaceDown('lich', 'hand', 'aside'),
    moved('torch', 'adventurer', 'aside'),
    { type: 'setAside', seat, equipment: 'torch', secret: { seats, monster: 'lich' } },
  ]);
});

test('a run tells each card, and what beat it or what it cost', () => {
  const table = atTheDoor({ adventurer: 'warrior', pile: ['orc', 'golem'] });
  expect(table.events).toEqual([
    { type: 'passed', seat: 1 },
    { type: 'entered', seat, hp: 11, monsters: 2 },
  ]);
  expect(table.play('name lich').events).toEqual([{ type: 'named', seat, monster: 'lich' }]);
  expect(table.play('reveal').events).toEqual([
    moved('orc', 'dungeon', 'facing'),
    { type: 'met', seat, monster: 'orc' },
  ]);
  expect(table.play('use torch').events).toEqual([
    moved('torch', 'adventurer', 'discard'),
    moved('orc', 'facing', 'met'),
    { type: 'settled', seat, monster: 'orc', result: 'beaten', equipment: 'torch', hp: 11 },
  ]);
  expect(table.meet('endure').events).toEqual([
    moved('golem', 'facing', 'met'),
    { type: 'settled', seat, monster: 'golem', result: 'endured', equipment: null, hp: 6 },
    { type: 'ran', seat, success: true, hp: 6 },
  ]);
  expect(table.play('choose mage').events).toEqual([
    { type: 'chapter', kind: 'round', number: 2 },
    { type: 'chose', seat, adventurer: 'mage' },
  ]);
});

test("a polymorph's replacement comes from the deck", () => {
  const { events } = atTheDoor({ adventurer: 'mage', pile: ['dragon'], top: ['orc'] }).meet('use polymorph');
  expect(events.slice(2)).toEqual([
    { type: 'settled', seat, monster: 'dragon', result: 'swapped', equipment: 'polymorph', hp: 11 },
    moved('orc', 'deck', 'facing'),
    { type: 'met', seat, monster: 'orc' },
  ]);
});

test('the potion is named with the blow that it made up for', () => {
  const table = atTheDoor({ adventurer: 'rogue', keep: ['healing-potion'], pile: ['lich', 'orc'] }).meet('endure');
  expect(discards(table)).toEqual(['healing-potion']);
  expect(table.events.at(-1)).toMatchObject({ result: 'endured', equipment: 'healing-potion', hp: 3 });
});

test.each([
  ['spent', ['demonic-pact']],
  ['lasting', []],
])('a %s pact goes to the discards at most once', (equipment, discarded) => {
  const table = atTheDoor({ adventurer: 'mage', pile: ['demon', 'orc'], equipment });
  expect(discards(table.meet('use demonic-pact'))).toEqual(discarded);
  expect(discards(table.play('reveal'))).toEqual([]);
});

test('the last player left is told as the winner, after the elimination', () => {
  expect(eliminate(sitDown(), 0).events.slice(-3)).toMatchObject([
    { type: 'ran', seat, success: false },
    { type: 'eliminated', seat },
    { type: 'won', seat: 1, reason: 'last-standing' },
  ]);
});
