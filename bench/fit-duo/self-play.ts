// One match of the network with itself, and what it teaches (temporal differences, with a trace).
import { best, luck } from '../../src/bots/core/choose.ts';
import type { Network } from '../../src/bots/duo/network.ts';
import { actionsOf, after, bestPlan, type Plan, plansFrom } from '../../src/bots/duo/plans.ts';
import { handSigns } from '../../src/bots/duo/signs.ts';
import { at } from '../../src/engine/core/lists.ts';
import { subSeed } from '../../src/engine/core/random.ts';
import { isAlive } from '../../src/engine/duo/blows.ts';
import type { Difficulty } from '../../src/engine/duo/cards.ts';
import { duo } from '../../src/engine/duo/index.ts';
import type { DuoState } from '../../src/engine/duo/state.ts';
import { step } from '../../src/engine/duo/turn.ts';
import type { Lesson } from './learner.ts';

/** How much of a lesson comes from later turns, and not from the next forecast. */
const TRACE = 0.5;
/** The share of turns that try another plan, and how much chance one may give up. */
const CURIOUS = 0.3;
const DARING = 0.06;

interface Turn {
  readonly seat: number;
  readonly plan: Plan;
  /** What trying this plan gave up, which earlier turns are not blamed for. */
  readonly regret: number;
  readonly fell: boolean;
  /** The mover's cards went back or were lost, so this forecast rests on nothing private. */
  readonly open: boolean;
}

function choose(plans: readonly Plan[], top: Plan, seed: number): Plan {
  if (luck(seed, -1) > CURIOUS) return top;
  const reach = DARING * luck(seed, -2);
  const near = plans.filter(({ chance }) => chance >= top.chance - reach);
  return at(near, Math.floor(luck(seed, -3) * near.length));
}

/** An untrained network never wins and so learns nothing. Until it can, it watches play that is merely greedy. */
function greedy(world: DuoState, plans: readonly Plan[], seed: number): Plan {
  const scored = plans.map((plan, place) => {
    const { monster, players } = after(world, plan.moves);
    const health = players.reduce((sum, { hp }) => sum + hp + (hp > 0 ? 5 : 0), 0);
    return { action: plan, value: health - monster.hp + 3 * plan.moves.length + luck(seed, place) };
  });
  return best(scored);
}

/** A forecast learns from its own seat's next one, since the partner's is blind to the cards that it kept. */
function lessonsOf(turns: readonly Turn[], won: boolean, trace: number): Lesson[] {
  const lessons: Lesson[] = [];
  const ahead = [Number(won), Number(won)];
  for (const [place, { seat, plan, regret, fell, open }] of [...turns.entries()].reverse()) {
    const next = turns[place + 1];
    // With nothing private, the very next turn knows as much.
    const chance = Math.min(1, at(ahead, open && next ? next.seat : seat));
    if (plan.table) {
      const hand = handSigns(open ? [] : (plan.kept ?? []));
      const { places, amounts } = plan.table;
      lessons.push({ places: places.concat(hand.places), amounts: amounts.concat(hand.amounts), chance });
    }
    const blended = plan.table ? trace * chance + (1 - trace) * plan.chance : plan.chance;
    ahead[1 - seat] = (fell ? blended : at(ahead, 1 - seat)) + regret;
    ahead[seat] = blended + regret;
  }
  return lessons;
}

export function selfPlay(
  network: Network,
  difficulty: Difficulty,
  seed: number,
  watching: boolean,
): { won: boolean; lessons: Lesson[] } {
  const world = duo.setup({ seats: 2, seed, options: { difficulty } });
  const turns: Turn[] = [];
  while (!world.outcome) {
    const { turn: seat, turns: begun, slain } = world;
    const chanceSeed = subSeed(seed, turns.length);
    const plans = plansFrom(world, { network, draws: 2, seed: chanceSeed });
    const top = watching ? greedy(world, plans, chanceSeed) : bestPlan(plans);
    const plan = watching ? top : choose(plans, top, chanceSeed);
    for (const action of actionsOf(world, plan)) step(world, action, { events: [], revealed: false });
    if (world.turns === begun && !world.outcome) continue;
    const fell = world.slain !== slain;
    turns.push({ seat, plan, regret: top.chance - plan.chance, fell, open: fell || !isAlive(at(world.players, seat)) });
  }
  const won = world.outcome.reason === 'won';
  return { won, lessons: lessonsOf(turns, won, watching ? 0.9 : TRACE) };
}
