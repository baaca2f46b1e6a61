import DragonHead from '~icons/game-icons/dragon-head';
import GoblinHead from '~icons/game-icons/goblin-head';
import VisoredHelm from '~icons/game-icons/visored-helm';
import type { GameId } from '../engine/core/contract.ts';
import type { AnyGameUi, Icon } from './kit/game-ui.ts';

/** What the home screen knows of a game without loading it. */
export interface Box {
  readonly id: GameId;
  readonly title: string;
  readonly genre: string;
  readonly pitch: string;
  readonly players: string;
  readonly minutes: string;
  /** What a saved match is at before its first `chapter` event. */
  readonly opening: string;
  readonly art: readonly [centre: Icon, left: Icon, right: Icon];
  load(): Promise<AnyGameUi>;
}

export const boxes: readonly Box[] = [
  {
    id: 'welcome',
    title: 'Welcome to the Dungeon',
    genre: 'Push your luck',
    pitch: 'Stuff the dungeon, disarm the hero, and dare a friend to go in.',
    players: '2–4',
    minutes: '10–20',
    opening: 'Round 1',
    art: [VisoredHelm, GoblinHead, DragonHead],
    load: async () => (await import('./welcome/index.ts')).welcomeUi,
  },
];

export function boxOf(id: GameId): Box {
  const box = boxes.find((other) => other.id === id);
  if (!box) throw new RangeError(`There is no game called "${id}".`);
  return box;
}
