import type { AnyBots } from '../bots/core/contract.ts';
import type { GameId } from '../engine/core/contract.ts';

/** Each game's rules and bots, fetched when first needed. */
const catalogue: Record<GameId, () => Promise<AnyBots>> = {
  welcome: async () => (await import('../bots/welcome/index.ts')).welcomeBots,
  'five-minute': async () => (await import('../bots/five-minute/index.ts')).fiveMinuteBots,
  quest: async () => (await import('../bots/quest/index.ts')).questBots,
  duo: async () => (await import('../bots/duo/index.ts')).duoBots,
};

export const isGameId = (id: string): id is GameId => Object.hasOwn(catalogue, id);

export const loadGame = (id: GameId): Promise<AnyBots> => catalogue[id]();
