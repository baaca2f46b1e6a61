import { survivalChance } from '../../engine/welcome/odds.ts';
import type { WelcomeAction, WelcomeView } from '../../engine/welcome/types.ts';
import { best } from '../core/choose.ts';
import type { Coach } from '../core/coach.ts';
import { welcomeBots } from './index.ts';
import { standing, standingAfter } from './standing.ts';
import { describe, howOften } from './words.ts';

const isBidding = ({ phase }: WelcomeView): boolean => phase === 'bid' || phase === 'place';

const afterRun = ({ players, turn }: WelcomeView, seat: number, chance: number): number =>
  chance * standingAfter(players, seat, turn, true) + (1 - chance) * standingAfter(players, seat, turn, false);

function chances(view: WelcomeView): number[] {
  const { players, outcome } = view;
  if (outcome) return players.map((_, seat) => (outcome.winners.includes(seat) ? 1 : 0));
  if (isBidding(view) || view.phase === 'choose') return players.map((_, seat) => standing(players, seat));
  const chance = survivalChance(view);
  return players.map((_, seat) => afterRun(view, seat, chance));
}

export const welcomeCoach: Coach<WelcomeView, WelcomeAction> = {
  hint(position) {
    const { view } = position;
    const action = best(welcomeBots.assess({ ...position, level: 'hard' }));
    const figure = `as the dungeon stands, you would survive ${howOften(survivalChance(view))}`;
    return { action, reason: `${describe(view, action)}: ${figure}.` };
  },
  odds(view) {
    if (view.phase === 'choose' || view.phase === 'over') return [];
    const of = isBidding(view) ? 'Surviving the dungeon, if you had to run now' : 'Surviving the dungeon';
    return [{ of, are: survivalChance(view) }];
  },
  judge: {
    chances,
    weigh(position) {
      const { view, legal } = position;
      if (view.phase === 'choose')
        return legal.map((action) => ({ action, chance: standing(view.players, view.turn) }));
      return welcomeBots.assess({ ...position, level: 'hard' }).map(({ action, value }) => ({
        action,
        chance: isBidding(view) ? value : afterRun(view, view.turn, value),
      }));
    },
    describe,
  },
};
