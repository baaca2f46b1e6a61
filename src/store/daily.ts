import type { GameId } from '../engine/core/contract.ts';
import { type Control, seated } from './players.ts';
import { findMatch } from './saves/keeper.ts';
import { changeSettings, useSettings } from './settings.ts';
import { createMatch } from './start.ts';

/** The date where the player is, as a number: 20261225. */
export const dailySeed = (date: Date): number =>
  date.getFullYear() * 10_000 + (date.getMonth() + 1) * 100 + date.getDate();

export const dateOfSeed = (seed: number): string => String(seed).replace(/(\d\d)(\d\d)$/, '-$1-$2');

/** Today's match, begun now unless it has been already. */
export async function dailyMatch(game: GameId, controls: readonly Control[]): Promise<string> {
  const seed = dailySeed(new Date());
  const { dailies, names } = useSettings.getState();
  const begun = dailies[game];
  if (begun?.seed === seed && (await findMatch(begun.match).catch(() => null))) return begun.match;
  const match = await createMatch({ game, seed, players: seated(controls, names), options: {}, origin: 'daily' });
  changeSettings({ dailies: { ...dailies, [game]: { seed, match } } });
  return match;
}
