import type { Rules } from '../core/define.ts';
import { ask, canAct, legal, waitingOn } from './choices.ts';
import { accept, discard, turnUp } from './doors.ts';
import { BOSSES, bossOf } from './dungeon-cards.ts';
import { bossBeaten, clock, endMatch, ready, start, tick } from './dungeons.ts';
import { refill } from './hands.ts';
import { COLOURS, HERO_IDS } from './heroes.ts';
import { isEvent } from './paying.ts';
import { ability, play } from './plays.ts';
import { refusal } from './refusal.ts';
import { copy, type FiveMinuteReport, type FiveMinuteState } from './state.ts';
import { changeKit } from './team.ts';
import type { FiveMinuteAction, FiveMinuteEvent, FiveMinuteOptions, FiveMinuteView } from './types.ts';
import { imagine, view } from './view.ts';

function step(state: FiveMinuteState, action: FiveMinuteAction, report: FiveMinuteReport): void {
  switch (action.type) {
    case 'tick':
      tick(state, action.ms, report);
      return;
    case 'concede':
      endMatch(state, 'conceded', report);
      return;
    case 'hero':
      changeKit(state, action.seat, { hero: action.hero }, report);
      return;
    case 'extraDeck':
      changeKit(state, action.seat, { extraDeck: action.colour }, report);
      return;
    case 'ready':
      ready(state, action.seat, report);
      break;
    case 'play':
    case 'toss':
      play(state, action, report);
      break;
    case 'ability':
      ability(state, action, report);
      break;
    case 'accept':
      accept(state, action.target, report);
      break;
    case 'discard':
      discard(state, action.seat, action.cards, report);
      break;
  }
  if (state.phase !== 'ready') moveOn(state, report);
}

/** After any move in the dungeon: refill, turn the next card if it is due, and see whether the team can go on. */
function moveOn(state: FiveMinuteState, report: FiveMinuteReport): void {
  if (state.behind.at(-1) === bossOf(state.boss).id) {
    bossBeaten(state, report);
    return;
  }
  refill(state, report);
  if (state.facing.length === 0) turnUp(state, 1, report);
  const { players } = state;
  state.phase = players.some(({ owes }) => owes > 0) ? 'discard' : state.facing.some(isEvent) ? 'event' : 'play';
  if (players.every(({ hand }) => hand.length === 0)) endMatch(state, 'cards', report);
  else if (!players.some((player) => canAct(state, player))) endMatch(state, 'stuck', report);
}

export const fiveMinuteRules: Rules<
  FiveMinuteState,
  FiveMinuteAction,
  FiveMinuteView,
  FiveMinuteEvent,
  FiveMinuteOptions
> = {
  id: 'five-minute',
  rules: 1,
  seats: { min: 2, max: 5 },
  options: {
    heroes: { kind: 'list', values: HERO_IDS, default: 'random' },
    extraDecks: { kind: 'list', values: [...COLOURS, null], default: 'random' },
    from: { kind: 'number', min: 1, max: BOSSES.length, default: 1 },
    to: { kind: 'number', min: 1, max: BOSSES.length, default: BOSSES.length },
    seconds: { kind: 'number', min: 0, max: 3600, default: 300 },
    toss: { kind: 'flag', default: false },
  },
  start,
  waitingOn,
  legal,
  ask,
  refusal,
  copy,
  step,
  view,
  imagine,
  outcome: (state) => state.outcome,
  clock,
};
