import { at } from '../core/lists.ts';
import { type Fight, isAlive } from './blows.ts';
import { perform } from './turn.ts';
import type { DuoAction, DuoView } from './types.ts';
import { imagine } from './view.ts';

/** The public figures just after these moves of the viewer's own, before the monster answers or a new fight begins. */
export function preview(view: DuoView, actions: readonly DuoAction[]): Fight {
  const world = imagine(view, 0);
  for (const action of actions) {
    if (world.monster.hp === 0 || !isAlive(at(world.players, action.seat))) break;
    perform(world, action, { events: [], revealed: false });
  }
  const { options, monster, round } = world;
  return { options, monster, round, players: world.players.map(({ weapon: _, spells: __, ...standing }) => standing) };
}
