import type { AnyBots } from '../bots/core/contract.ts';
import type { GameId } from '../engine/core/contract.ts';

/** Each game's rules and bots, fetched when first needed. */
const catalogue: Partial<Record<GameId, () => Promise<AnyBots>>> = {
  welcome: async () => (await import('../bots/welcome/index.ts')).welcomeBots,
  'five-minute': async () => (await import('../bots/five-minute/index.ts')).fiveMinuteBots,
  duo: async () => (await import('../bots/duo/index.ts')).duoBots,
};

export const isGameId = (id: string): id is GameId => Object.hasOwn(catalogue, id);

export async function loadGame(id: GameId): Promise<AnyBots> {
  const load = catalogue[id];
  if (!load) throw new RangeError(`there is no game called "${id}"`);
  return load();
}
