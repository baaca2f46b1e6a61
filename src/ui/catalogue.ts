import CrossedSwords from '~icons/game-icons/crossed-swords';
import DragonHead from '~icons/game-icons/dragon-head';
import GoblinHead from '~icons/game-icons/goblin-head';
import Hood from '~icons/game-icons/hood';
import MimicChest from '~icons/game-icons/mimic-chest';
import Ogre from '~icons/game-icons/ogre';
import OpenTreasureChest from '~icons/game-icons/open-treasure-chest';
import SandsOfTime from '~icons/game-icons/sands-of-time';
import TreasureMap from '~icons/game-icons/treasure-map';
import UnlitBomb from '~icons/game-icons/unlit-bomb';
import VisoredHelm from '~icons/game-icons/visored-helm';
import WizardFace from '~icons/game-icons/wizard-face';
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
  {
    id: 'five-minute',
    title: '5-Minute Dungeon',
    genre: 'Real-time co-op',
    pitch: 'No turns, one clock. Smash every door before time runs out.',
    players: '2–5',
    minutes: '5–25',
    opening: 'At the gate',
    art: [SandsOfTime, UnlitBomb, MimicChest],
    load: async () => (await import('./five-minute/index.ts')).fiveMinuteUi,
  },
  {
    id: 'quest',
    title: 'Munchkin Quest Variant',
    genre: 'Dungeon crawl',
    pitch: 'Explore, loot, bargain and betray your way to level 10.',
    players: '2–4',
    minutes: '20–60',
    opening: 'Getting ready',
    art: [OpenTreasureChest, Ogre, TreasureMap],
    load: async () => (await import('./quest/index.ts')).questUi,
  },
  {
    id: 'duo',
    title: 'Delving Duo',
    genre: 'Silent co-op',
    pitch: 'Four monsters, two partners, and not one word between you.',
    players: '2',
    minutes: '15',
    opening: 'Fight 1',
    art: [CrossedSwords, Hood, WizardFace],
    load: async () => (await import('./duo/index.ts')).duoUi,
  },
];

export function boxOf(id: GameId): Box {
  const box = boxes.find((other) => other.id === id);
  if (!box) throw new RangeError(`There is no game called "${id}".`);
  return box;
}
