import { appended, at, range, without } from '../core/lists.ts';
import { below, pick, seeded, shuffled } from '../core/random.ts';
import { ADVENTURER_IDS, type AdventurerId, FAILURES_TO_FALL, MONSTER_DECK, SUCCESSES_TO_WIN } from './cards.ts';
import { outfit } from './runner.ts';
import { nextBidder, withPassed } from './seats.ts';
import type { WelcomeReport, WelcomeState } from './state.ts';
import type { WelcomeOptions, WelcomeOutcome } from './types.ts';

export function start(config: { seats: number; seed: number; options: WelcomeOptions; rules: number }): WelcomeState {
  const { equipment, adventurer, first, deck } = config.options;
  if (deck !== 'random' && (deck.length !== MONSTER_DECK.length || without(MONSTER_DECK, deck).length > 0)) {
    throw new RangeError(`deck must hold exactly these monsters, in any order: ${MONSTER_DECK.join(', ')}`);
  }
  // All three are drawn even when an option overrides one, so that fixing one leaves the rest of a seed's deal alone.
  const random = seeded(config.seed);
  const dealt = {
    adventurer: pick(random, ADVENTURER_IDS),
    first: below(random, config.seats),
    deck: shuffled(random, MONSTER_DECK),
  };
  return {
    rules: config.rules,
    options: { equipment, adventurer },
    random,
    round: 1,
    phase: 'bid',
    turn: first === 'random' ? dealt.first : first,
    players: range(config.seats).map(() => ({ successes: 0, failures: 0, passed: false, eliminated: false })),
    runner: outfit(adventurer === 'random' ? dealt.adventurer : adventurer),
    deck: deck === 'random' ? dealt.deck : deck.toReversed(),
    pile: [],
    drawn: null,
    facing: null,
    bids: [],
    encounters: [],
    history: [],
    outcome: null,
  };
}

export function endRound(state: WelcomeState, success: boolean, report: WelcomeReport): void {
  const { turn: seat, runner, bids, encounters } = state;
  const player = at(state.players, seat);
  const successes = player.successes + (success ? 1 : 0);
  const failures = player.failures + (success ? 0 : 1);
  const eliminated = failures === FAILURES_TO_FALL;
  state.players = state.players.map((other, index) =>
    index === seat ? { successes, failures, passed: false, eliminated } : other,
  );
  state.history = appended(state.history, {
    adventurer: runner.adventurer,
    runner: seat,
    bids,
    named: runner.named,
    encounters,
    hp: runner.hp,
    success,
  });
  state.phase = 'choose';
  // When the demon was the last card, the pact has nothing left to take.
  if (runner.pact) state.runner = { ...runner, pact: false };
  if (state.pile.length > 0 || bids.some((bid) => bid.did === 'setAside')) report.revealed = true;
  report.events.push({ type: 'ran', seat, success, hp: runner.hp });
  if (eliminated) report.events.push({ type: 'eliminated', seat });

  const living = range(state.players.length).filter((other) => !at(state.players, other).eliminated);
  if (successes === SUCCESSES_TO_WIN) win(state, { winners: [seat], reason: 'successes' }, report);
  else if (living.length === 1) win(state, { winners: living, reason: 'last-standing' }, report);
}

function win(state: WelcomeState, outcome: WelcomeOutcome, report: WelcomeReport): void {
  state.phase = 'over';
  state.outcome = outcome;
  report.events.push({ type: 'won', seat: at(outcome.winners, 0), reason: outcome.reason });
}

export function nextRound(state: WelcomeState, adventurer: AdventurerId, report: WelcomeReport): void {
  const seat = state.turn;
  state.round += 1;
  state.phase = 'bid';
  state.players = state.players.map((player) => withPassed(player, false));
  if (at(state.players, seat).eliminated) state.turn = nextBidder(state.players, seat);
  state.runner = outfit(adventurer);
  const random = { words: state.random.words };
  state.deck = shuffled(random, MONSTER_DECK);
  state.random = random;
  state.pile = [];
  state.bids = [];
  state.encounters = [];
  report.events.push({ type: 'chapter', kind: 'round', number: state.round }, { type: 'chose', seat, adventurer });
}
