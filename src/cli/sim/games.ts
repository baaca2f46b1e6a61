import { type AnyBots, LEVELS } from '../../bots/core/contract.ts';
import { randomPlay, type Style } from '../../bots/core/sparring.ts';
import type { AnyAction } from '../../engine/core/contract.ts';
import { welcomeSim } from './welcome.ts';

export type Player = Style<unknown, AnyAction>;

/** A number taken from each finished match and averaged. */
export interface Figure<View> {
  readonly name: string;
  of(view: View): number;
}

/** What the simulator needs of a game. */
export interface Entry {
  readonly title: string;
  readonly bots: AnyBots;
  readonly styles: Readonly<Record<string, Player>>;
  readonly figures: readonly Figure<unknown>[];
}

export const ENTRIES: readonly Entry[] = [welcomeSim];

/** Everyone who can take a seat, by the name that `--seats` uses. */
export function playersOf({ bots, styles }: Entry): Map<string, Player> {
  const levels = LEVELS.map((level): [string, Player] => [
    level,
    { about: `the app's ${level} bot`, decide: (question) => bots.decide({ ...question, level }) },
  ]);
  return new Map([...levels, ['random', randomPlay], ...Object.entries(styles)]);
}
