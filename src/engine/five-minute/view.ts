import type { Viewer } from '../core/contract.ts';
import { seeded, shuffled } from '../core/random.ts';
import { unseenCards, unseenDungeon } from './queries.ts';
import type { FiveMinuteState } from './state.ts';
import type { FiveMinuteView } from './types.ts';

/** Hands are open, so every viewer sees the same. */
export function view(state: FiveMinuteState, viewer: Viewer): FiveMinuteView {
  return {
    seat: viewer,
    rules: state.rules,
    options: state.options,
    phase: state.phase,
    boss: state.boss,
    players: state.players.map((player) => ({
      hero: player.hero,
      extraDeck: player.extraDeck,
      ready: player.ready,
      hand: player.hand,
      deckSize: player.deck.length,
      healed: player.deck.slice(player.deck.length - player.healed),
      discard: player.discard,
      played: player.played,
      owes: player.owes,
      abilities: player.abilities,
      finished: player.finished,
    })),
    facing: state.facing,
    behind: state.behind,
    pileSize: state.pile.length,
    msLeft: state.msLeft,
    frozen: state.frozen,
    attempts: state.attempts,
    outcome: state.outcome,
  };
}

export function imagine(seen: FiveMinuteView, seed: number): FiveMinuteState {
  const random = seeded(seed);
  const unseen = unseenCards(seen);
  const { doors, challenges } = unseenDungeon(seen);
  const pile = [doors, challenges].flatMap(({ among, count }) => shuffled(random, among).slice(0, count));
  const { seat: _, pileSize: __, ...open } = seen;
  return {
    ...open,
    players: seen.players.map(({ deckSize: _size, healed, ...player }, seat) => ({
      ...player,
      deck: [...shuffled(random, unseen[seat] ?? []), ...healed],
      healed: healed.length,
    })),
    pile: shuffled(random, pile).map(({ id }) => id),
    random,
  };
}
