import type { GameId, Seat } from '../../engine/core/contract.ts';
import { subSeed } from '../../engine/core/random.ts';
import { gather, type Row } from './breakdowns.ts';
import type { Entry, Player } from './games.ts';
import { playMatch } from './match.ts';
import { playRealTime } from './real-time.ts';
import { type Spread, spread, wilson } from './statistics.ts';

export interface Plan {
  readonly entry: Entry;
  readonly seats: readonly { readonly name: string; readonly player: Player }[];
  readonly games: number;
  readonly seed: number;
  readonly options: Record<string, unknown>;
}

export interface SeatResult {
  readonly seat: Seat;
  readonly player: string;
  readonly wins: number;
  readonly share: number;
  readonly interval: { readonly low: number; readonly high: number };
  /** Its share of all the cards played, in a game that counts them. */
  readonly cards?: number;
}

export interface Results {
  readonly game: GameId;
  readonly rules: number;
  readonly games: number;
  readonly seed: number;
  readonly options: Record<string, unknown>;
  /** Each seat is counted on its own, so in a co-operative game the shares need not add up to 1. */
  readonly seats: readonly SeatResult[];
  /** How many matches ended for each of the game's reasons. */
  readonly endings: Record<string, number>;
  /** For one match: the game's own figures, then `actions`. */
  readonly figures: Record<string, Spread>;
  /** On the clock at the end of the matches that were won against one. */
  readonly secondsLeft?: Spread;
  /** The game's own tables, by title. */
  readonly breakdowns?: Record<string, readonly Row[]>;
}

export function simulate(plan: Plan, onProgress: (played: number) => void = () => {}): Results {
  const { entry, games, seed, options } = plan;
  const { game } = entry.bots;
  const players = plan.seats.map(({ player }) => player);
  const wins = players.map(() => 0);
  const endings: Record<string, number> = {};
  const figures = entry.figures.map((figure) => ({ figure, values: [] as number[] }));
  const actions: number[] = [];
  const secondsLeft: number[] = [];
  const tables = entry.breakdowns?.map(gather);
  let cards = players.map(() => 0);

  for (let played = 0; played < games; played++) {
    onProgress(played);
    const deal = subSeed(seed, played);
    const match = game.clock
      ? playRealTime(entry.bots, players, deal, options)
      : playMatch(game, players, deal, options);
    const { winners, reason } = match.outcome;
    for (const seat of winners) wins[seat] = (wins[seat] ?? 0) + 1;
    endings[reason] = (endings[reason] ?? 0) + 1;
    for (const { figure, values } of figures) values.push(figure.of(match.view));
    actions.push(match.actions);
    if (match.story) for (const table of tables ?? []) table.add({ ...match.story, view: match.view });
    const clock = game.clock?.(match.view);
    if (clock && winners.length > 0) secondsLeft.push(clock.msLeft / 1000);
    const counts = entry.cardsPlayed?.(match.view);
    cards = cards.map((sum, seat) => sum + (counts?.[seat] ?? 0));
  }
  const allCards = cards.reduce((sum, count) => sum + count);

  return {
    game: game.id,
    rules: game.rules,
    games,
    seed,
    options,
    seats: plan.seats.map(({ name }, seat) => {
      const won = wins[seat] ?? 0;
      const part = entry.cardsPlayed && { cards: (cards[seat] ?? 0) / Math.max(1, allCards) };
      return { seat, player: name, wins: won, share: won / games, interval: wilson(won, games), ...part };
    }),
    endings,
    figures: {
      ...Object.fromEntries(figures.map(({ figure, values }) => [figure.name, spread(values)])),
      actions: spread(actions),
    },
    ...(secondsLeft.length > 0 && { secondsLeft: spread(secondsLeft) }),
    ...(tables && { breakdowns: Object.fromEntries(tables.map(({ title, rows }) => [title, rows()])) }),
  };
}
