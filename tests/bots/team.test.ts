import { expect, test } from 'vitest';
import { formTeam, READY } from '../../src/bots/core/team.ts';

const asking = (seats: number[], kind = 'play') => seats.map((seat) => ({ seat, kind }));
const moveBy = (seat: number, ...types: string[]) => ({
  action: { type: 'play', seat },
  events: types.map((type) => ({ type })),
});

function teamOf(bots: number[], humans: number[] = []) {
  const team = formTeam({ bots, humans, reaction: (seat) => 1000 * seat, patience: 1 });
  team.notice(0, asking([...humans, ...bots]));
  return team;
}

test('the quickest bot looks first, and starts over once it has answered', () => {
  const team = teamOf([1, 2]);
  expect(team.next()).toEqual({ seat: 1, due: 1000 });
  team.look(1, []).end(1500, true);
  expect(team.next()).toEqual({ seat: 2, due: 2000 });
});

test("a teammate's move does not put off a reaction, but a new door does", () => {
  const team = teamOf([1], [0]);
  team.notice(400, asking([0, 1]), moveBy(0));
  expect(team.next()?.due).toBe(1000);
  team.notice(600, asking([0, 1]), moveBy(0, 'chapter'));
  expect(team.next()?.due).toBe(1600);
});

test('a bot that holds back looks without manners, then without the humans, then waits for a change', () => {
  const team = teamOf([1], [0]);
  const looks = [];
  for (let next = team.next(); next; next = team.next()) {
    const { company, end } = team.look(next.seat, []);
    looks.push([next.due, company]);
    end(next.due, false);
  }
  expect(looks).toEqual([
    [1000, { humans: [0], busy: [] }],
    [3000, { busy: [] }],
    [6000, { busy: [0] }],
  ]);
  team.notice(9000, asking([0, 1]), moveBy(0));
  expect(team.next()?.due).toBe(10_000);
});

test('a null about a table that has since changed does not leave a bot waiting', () => {
  const team = teamOf([1]);
  const { end } = team.look(1, []);
  team.notice(1010, asking([1]), moveBy(2));
  end(1020, false);
  expect(team.next()).toEqual({ seat: 1, due: 2010 });
});

test('bots get ready after the humans, and look only when asked', () => {
  const team = formTeam({ bots: [1], humans: [0], reaction: () => 500, patience: 1 });
  team.notice(0, asking([0, 1], READY));
  expect(team.next()).toBeNull();
  team.notice(100, asking([1], READY), moveBy(0));
  expect(team.next()?.due).toBe(600);
  team.notice(200, []);
  expect(team.next()).toBeNull();
});
