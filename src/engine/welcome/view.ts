import type { Viewer } from '../core/contract.ts';
import { takeTop } from '../core/lists.ts';
import { seeded, shuffled } from '../core/random.ts';
import { unseenMonsters } from './queries.ts';
import type { WelcomeState } from './state.ts';
import type { Bid, WelcomeView } from './types.ts';

export function view(state: WelcomeState, viewer: Viewer): WelcomeView {
  const { runner } = state;
  return {
    seat: viewer,
    rules: state.rules,
    options: state.options,
    round: state.round,
    phase: state.phase,
    turn: state.turn,
    players: state.players,
    adventurer: runner.adventurer,
    equipment: runner.equipment,
    hp: runner.hp,
    named: runner.named,
    pact: runner.pact,
    deckSize: state.deck.length,
    pileSize: state.pile.length,
    drawn: viewer === 'all' || viewer === state.turn ? state.drawn : null,
    facing: state.facing,
    bids: bidsSeenBy(state, viewer),
    encounters: state.encounters,
    history: state.history,
    outcome: state.outcome,
  };
}

function bidsSeenBy(state: WelcomeState, viewer: Viewer): readonly Bid[] {
  if (viewer === 'all' || state.phase === 'choose' || state.phase === 'over') return state.bids;
  let faceDown = state.pile.length;
  return state.bids.map((bid) => {
    // The run turns the pile from the top, so the earliest cards added are the ones still face down.
    const turnedUp = bid.did === 'add' && faceDown-- <= 0;
    return turnedUp || bid.seat === viewer ? bid : { ...bid, monster: null };
  });
}

export function imagine(seen: WelcomeView, seed: number): WelcomeState {
  const random = seeded(seed);
  const deck = shuffled(random, unseenMonsters(seen));
  const bids = seen.bids.map((bid) => (bid.did === 'pass' || bid.monster ? bid : { ...bid, monster: takeTop(deck) }));
  const added = bids.flatMap(({ did, monster }) => (did === 'add' && monster ? [monster] : []));
  const drawn = seen.phase === 'place' ? (seen.drawn ?? takeTop(deck)) : null;
  const { adventurer, equipment, hp, named, pact } = seen;
  return {
    rules: seen.rules,
    options: seen.options,
    random,
    round: seen.round,
    phase: seen.phase,
    turn: seen.turn,
    players: seen.players,
    runner: { adventurer, equipment, hp, named, pact },
    deck,
    pile: added.slice(0, seen.pileSize),
    drawn,
    facing: seen.facing,
    bids,
    encounters: seen.encounters,
    history: seen.history,
    outcome: seen.outcome,
  };
}
