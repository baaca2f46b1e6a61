import type { Rules } from '../core/define.ts';
import { add, draw, pass, setAside } from './bidding.ts';
import { ADVENTURER_IDS, MONSTER_IDS, type MonsterId } from './cards.ts';
import { ask, legal, refusal } from './choices.ts';
import { nextRound, start } from './rounds.ts';
import { endure, name, reveal, wield } from './run.ts';
import { copy, type WelcomeReport, type WelcomeState } from './state.ts';
import type { WelcomeAction, WelcomeEvent, WelcomeOptions, WelcomeView } from './types.ts';
import { imagine, view } from './view.ts';

function inPlay(state: WelcomeState): MonsterId {
  const monster = state.drawn ?? state.facing;
  if (!monster) throw new RangeError('no monster is drawn or revealed');
  return monster;
}

function step(state: WelcomeState, action: WelcomeAction, report: WelcomeReport): void {
  switch (action.type) {
    case 'draw':
      draw(state, report);
      break;
    case 'pass':
      pass(state, report);
      break;
    case 'add':
      add(state, inPlay(state), report);
      break;
    case 'setAside':
      setAside(state, inPlay(state), action.equipment, report);
      break;
    case 'name':
      name(state, action.monster, report);
      break;
    case 'reveal':
      reveal(state, report);
      break;
    case 'use':
      wield(state, inPlay(state), action.equipment, report);
      break;
    case 'endure':
      endure(state, inPlay(state), report);
      break;
    case 'choose':
      nextRound(state, action.adventurer, report);
      break;
  }
}

export const welcomeRules: Rules<WelcomeState, WelcomeAction, WelcomeView, WelcomeEvent, WelcomeOptions> = {
  id: 'welcome',
  rules: 1,
  seats: { min: 2, max: 4 },
  options: {
    equipment: { kind: 'choice', values: ['spent', 'lasting'], default: 'spent' },
    adventurer: { kind: 'choice', values: ['random', ...ADVENTURER_IDS], default: 'random' },
    first: { kind: 'seat', default: 'random' },
    deck: { kind: 'list', values: MONSTER_IDS, default: 'random' },
  },
  start,
  waitingOn: (state) => (state.outcome ? [] : [state.turn]),
  legal,
  ask,
  refusal,
  copy,
  step,
  view,
  imagine,
  outcome: (state) => state.outcome,
};
