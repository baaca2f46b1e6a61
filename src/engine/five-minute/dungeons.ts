// A dungeon's beginning and end, and the clock in between.
import type { Seat } from '../core/contract.ts';
import { at, range } from '../core/lists.ts';
import { seeded, shuffled } from '../core/random.ts';
import { bossOf, CHALLENGES, CHALLENGES_PER_SEAT, DOORS } from './dungeon-cards.ts';
import type { FiveMinuteReport, FiveMinuteState, Player } from './state.ts';
import { dealTeam, type Kit, wholeDeck } from './team.ts';
import type { FiveMinuteOptions, FiveMinuteOutcome } from './types.ts';

const atTheGate = ({ hero, extraDeck }: Kit): Player => ({
  hero,
  extraDeck,
  ready: false,
  hand: [],
  deck: [],
  healed: 0,
  discard: [],
  played: [],
  owes: 0,
  abilities: 0,
  finished: 0,
});

const fullClock = (seconds: number): number | null => (seconds > 0 ? seconds * 1000 : null);

export function start(config: {
  seats: number;
  seed: number;
  options: FiveMinuteOptions;
  rules: number;
}): FiveMinuteState {
  const { from, to, seconds, toss } = config.options;
  if (from > to) throw new RangeError(`from must not be later than to, but it is ${from} and to is ${to}`);
  const random = seeded(config.seed);
  return {
    rules: config.rules,
    options: { from, to, seconds, toss },
    players: dealTeam(random, config.seats, config.options).map(atTheGate),
    random,
    phase: 'ready',
    boss: from,
    pile: [],
    facing: [],
    behind: [],
    msLeft: fullClock(seconds),
    frozen: false,
    attempts: [],
    outcome: null,
  };
}

/** Once everyone is ready, this shuffles the decks and the dungeon. */
export function ready(state: FiveMinuteState, seat: Seat, report: FiveMinuteReport): void {
  const { players, random } = state;
  at(players, seat).ready = true;
  report.events.push({ type: 'ready', seat });
  if (players.some((player) => !player.ready)) return;
  for (const player of players) player.deck = shuffled(random, wholeDeck(player));
  const doors = shuffled(random, DOORS).slice(0, bossOf(state.boss).doors);
  const challenges = shuffled(random, CHALLENGES).slice(0, CHALLENGES_PER_SEAT * players.length);
  state.pile = shuffled(random, [...doors, ...challenges]).map(({ id }) => id);
  state.phase = 'play';
}

function record(state: FiveMinuteState, won: boolean): void {
  const { boss, msLeft, players } = state;
  const cardsLeft = players.reduce((sum, { hand, deck }) => sum + hand.length + deck.length, 0);
  const parts = players.map(({ hero, played, abilities, finished }) => ({
    hero,
    played: played.length,
    abilities,
    finished,
  }));
  state.attempts = [...state.attempts, { boss, won, msLeft, cardsLeft, parts }];
}

export function endMatch(state: FiveMinuteState, reason: FiveMinuteOutcome['reason'], report: FiveMinuteReport): void {
  record(state, reason === 'won');
  state.phase = 'over';
  state.outcome = { winners: reason === 'won' ? range(state.players.length) : [], reason };
  report.events.push({ type: 'ended', reason });
}

export function bossBeaten(state: FiveMinuteState, report: FiveMinuteReport): void {
  if (state.boss === state.options.to) {
    endMatch(state, 'won', report);
    return;
  }
  record(state, true);
  state.phase = 'ready';
  state.boss += 1;
  state.players = state.players.map(atTheGate);
  state.behind = [];
  state.msLeft = fullClock(state.options.seconds);
  state.frozen = false;
  report.events.push({ type: 'chapter', kind: 'boss', number: state.boss });
}

export function clock({ msLeft, phase, frozen }: Pick<FiveMinuteState, 'msLeft' | 'phase' | 'frozen'>) {
  return msLeft === null ? null : { msLeft, running: !frozen && phase !== 'ready' && phase !== 'over' };
}

export function tick(state: FiveMinuteState, ms: number, report: FiveMinuteReport): void {
  const time = clock(state);
  if (!time?.running) return;
  state.msLeft = Math.max(0, time.msLeft - ms);
  if (state.msLeft === 0) endMatch(state, 'time', report);
}
