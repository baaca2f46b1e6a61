// Where to go: every room is worth the best thing that can be reached from it, less the moves to get there.
import { at } from '../../engine/core/lists.ts';
import { monsterOf } from '../../engine/quest/cards.ts';
import {
  DIRECTIONS,
  exitCosts,
  foesIn,
  ignores,
  type Route,
  roomIdOf,
  routes,
  sameCell,
} from '../../engine/quest/map.ts';
import { fullMoves } from '../../engine/quest/sheet.ts';
import { roaming } from '../../engine/quest/trails.ts';
import type { QuestAction, RoomId } from '../../engine/quest/types.ts';
import { COLOURS } from '../../engine/quest/vocabulary.ts';
import { luck } from '../core/choose.ts';
import { type Choice, type Mind, POINTLESS } from './mind.ts';
import { prizes } from './prizes.ts';
import { type Prospects, prospects } from './prospects.ts';

/** How much a monster out of this turn's reach counts, since it will probably have moved. */
const FLEETING = 0.3;
/** Below any real prospect, for a map with nothing in reach. */
const NOTHING = -20;

/** What the monsters that may roam into a room would mean for whoever ends a turn there. */
function visitors({ view, me }: Mind, fights: Prospects): (room: RoomId) => number {
  const futures = COLOURS.map((colour) =>
    roaming(view, colour).monsters.filter((one) => !ignores(one, me.sheet.level)),
  );
  return (room) =>
    futures.reduce((sum, monsters) => {
      const foes = monsters.filter((monster) => monster.room === room);
      return foes.length > 0 ? sum + fights.against(room, foes).value / futures.length : sum;
    }, 0);
}

function survey(mind: Mind, reach: readonly Route[]) {
  const { view, me, temper, seat } = mind;
  const fights = prospects(mind);
  const prize = prizes(mind, fights);
  const here = roomIdOf(view, seat);
  const costs = exitCosts(me.sheet);
  const stride = fullMoves(me.sheet);
  const exploring = fights.stranger.value + me.effects({ dxm: 1 });
  const stays = view.rooms.map((_, id) => Math.max(NOTHING, prize.stay(id)));
  const guards = view.rooms.map((_, id) => {
    const foes = id === here ? [] : foesIn(view, id, me.sheet.level);
    if (foes.length === 0) return null;
    const { value, chance } = fights.against(id, foes);
    const sure = reach.some(({ room }) => room === id) || foes.every(({ kind }) => monsterOf(kind).gait === 'lurking');
    return sure ? { value, chance } : { value: FLEETING * value, chance: 1 - FLEETING * (1 - chance) };
  });
  const onward = view.rooms.map(() => NOTHING);

  function entering(id: RoomId | null): number {
    if (id === null) return exploring;
    const guard = guards[id];
    const within = Math.max(at(stays, id), at(onward, id));
    if (!guard) return within;
    // A fight worth having is an end in itself. Adding what lies beyond would count it again on the way back.
    if (guard.value > 0) return guard.value + guard.chance * Math.max(0, at(stays, id));
    return guard.value + Math.min(within, guard.chance * within);
  }

  for (let settled = false; !settled; ) {
    settled = true;
    for (const [id, { exits, beside }] of view.rooms.entries()) {
      for (const side of DIRECTIONS) {
        const exit = at(exits, side);
        if (exit === 'wall') continue;
        const worth = entering(beside[side] ?? null) - temper.move * Math.min(costs[exit], stride);
        if (worth <= at(onward, id)) continue;
        onward[id] = worth;
        settled = false;
      }
    }
  }
  return { fights, prize, here, guards, entering, leaving: at(onward, here) };
}

/** The ways to spend moves, or to give them up. */
export function travels(mind: Mind): Choice[] {
  const { view, temper, legal, seed } = mind;
  const reach = routes(view);
  const { fights, prize, here, guards, entering, leaving } = survey(mind, reach);
  const resting = temper.foresight ? visitors(mind, fights) : () => 0;
  const then = (gain: number) => ({ gain, value: gain + Math.max(0, leaving) });

  function walking({ room, cost }: Route): Omit<Choice, 'action'> {
    const fight = room === null ? fights.stranger : guards[room];
    const rest = room !== null && cost === view.turn.moves ? resting(room) / 2 : 0;
    // One long walk rather than several short ones, and none for its own sake.
    const value = entering(room) - temper.move * cost + rest + 0.001 * cost - 0.02;
    return fight ? { value, chance: fight.chance, gain: fight.value } : { value };
  }

  function judge(action: QuestAction): Omit<Choice, 'action'> | null {
    switch (action.type) {
      case 'walk': {
        const route = reach.find((other) => sameCell(other, action));
        return route ? walking(route) : null;
      }
      case 'search':
        return then(prize.search(here));
      case 'deal': {
        const gain = prize.deal(here);
        // A deal is tried before a search, which could start a fight and end the turn.
        if (gain > 0) return { gain, value: gain + Math.max(0, leaving) + Math.max(0, prize.search(here)) };
        return { value: leaving + Math.max(gain, POINTLESS - temper.move * view.turn.moves) };
      }
      case 'callBoss': {
        const { value, chance } = fights.boss;
        return { chance, value: value > 0 ? value + Math.max(0, leaving) : NOTHING };
      }
      case 'end':
        return { value: leaving - temper.move * view.turn.moves + (view.turn.moves > 0 ? resting(here) / 2 : 0) };
      default:
        return null;
    }
  }

  return legal.flatMap((action, place) => {
    const verdict = judge(action);
    if (!verdict) return [];
    const slip = action.type === 'end' ? 0 : temper.blur * (2 * luck(seed, place) - 1);
    return [{ action, ...verdict, value: verdict.value + slip }];
  });
}
