import { expect, it } from 'vitest';
import { loadGame } from '../../src/store/catalogue.ts';
import { addProgress, storedProgress } from '../../src/store/coach/progress.ts';
import { costOf, review } from '../../src/store/coach/review.ts';
import { FIXTURES } from '../fixtures.ts';

it('weighs a seat’s own choices on its own view, and ends on the result', async () => {
  const { save, expected } = FIXTURES.find(({ name }) => name === 'duo/rules-1-won.json');
  const viewers = new Set();
  const judge = {
    chances: () => [0.5, 0.5],
    describe: (_, { type }) => type,
    weigh({ view, legal }) {
      viewers.add(view.seat);
      return legal.map((action) => ({ action, chance: action.type === 'end' ? 0.75 : 0.5 }));
    },
  };
  const judged = [...review(await loadGame('duo'), { judge }, save, 1)];
  const decisions = judged.flatMap(({ decision }) => decision ?? []);
  expect([...viewers]).toEqual([1]);
  expect(judged).toHaveLength(save.actions.length + 1);
  expect(expected.outcome.winners).toEqual([0, 1]);
  expect(judged.at(-1).chances).toEqual([1, 1]);
  expect(new Set(decisions.map(({ at }) => save.actions[at].seat))).toEqual(new Set([1]));
  expect(decisions.map(costOf)).toEqual(decisions.map(({ made }) => (made.words === 'end' ? 0 : 0.25)));
});

it('keeps one mark for each seat reviewed, oldest first, and drops what is not a mark', () => {
  const mark = (match, playedAt, lost) => ({ match, seat: 0, game: 'duo', name: '__proto__', playedAt, lost });
  addProgress([mark('b', 2, 0.1), mark('a', 1, 0.2), 'junk']);
  addProgress([mark('b', 2, 0.05)]);
  expect(storedProgress()).toEqual([mark('a', 1, 0.2), mark('b', 2, 0.05)]);
});
