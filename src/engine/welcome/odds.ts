// The exact chance of surviving a run under best play. Without leanings, every arrangement of the unseen monsters is as likely.
import { at } from '../core/lists.ts';
import { EQUIPMENT, type EquipmentId, MONSTER_IDS, type MonsterId } from './cards.ts';
import { unseenMonsters } from './queries.ts';
import {
  afterEnduring,
  afterUsing,
  canUse,
  type EquipmentRule,
  prevails,
  type Runner,
  unfailing,
  vorpalBlade,
} from './runner.ts';
import type { WelcomeAction, WelcomeView } from './types.ts';

/** A runner whose answers to each monster are worked out only once, since a search meets the same few again and again. */
export interface Stance {
  readonly id: number;
  readonly runner: Runner;
  readonly rule: EquipmentRule;
  readonly answers: Map<MonsterId, readonly Answer[]>;
}

export interface Answer {
  /** Null endures the monster, or leaves it to the pact. */
  readonly piece: EquipmentId | null;
  /** Needs a card in the monster deck, which is faced next. */
  readonly swaps: boolean;
  readonly next: Stance;
}

const stances = new Map<string, Stance>();

export function stanceOf(given: Runner, rule: EquipmentRule): Stance {
  const { adventurer, equipment, pact } = given;
  const hp = Math.max(given.hp, 0);
  const named = given.named && vorpalBlade(given) ? given.named : null;
  const key = `${rule} ${adventurer} ${equipment.join()} ${hp} ${named} ${pact}`;
  let stance = stances.get(key);
  if (!stance) {
    stance = { id: stances.size, runner: { adventurer, equipment, hp, named, pact }, rule, answers: new Map() };
    stances.set(key, stance);
  }
  return stance;
}

export function answersTo(stance: Stance, monster: MonsterId): readonly Answer[] {
  const known = stance.answers.get(monster);
  if (known) return known;
  const { runner, rule } = stance;
  const answers: Answer[] = [];
  const offer = (piece: EquipmentId | null, next: Runner) =>
    answers.push({ piece, swaps: piece !== null && EQUIPMENT[piece].swaps === true, next: stanceOf(next, rule) });
  if (runner.pact) {
    offer(null, { ...runner, pact: false });
  } else {
    for (const piece of runner.equipment) {
      if (canUse(runner, piece, monster, 1)) offer(piece, afterUsing(runner, piece, monster, rule));
    }
    if (!unfailing(runner, monster, rule)) offer(null, afterEnduring(runner, monster));
  }
  stance.answers.set(monster, answers);
  return answers;
}

/** The dungeon cards still face down, in the order met; null for one that the viewer has not seen. */
export const cardsAhead = (view: Pick<WelcomeView, 'bids' | 'pileSize'>): (MonsterId | null)[] =>
  view.bids
    .filter(({ did }) => did === 'add')
    .slice(0, view.pileSize)
    .map(({ monster }) => monster)
    .reverse();

/** The monsters met so far, kept only while omnipotence could still save the run. */
type Met = readonly MonsterId[] | null;

const stillPrevailing = (runner: Runner, met: readonly MonsterId[]): Met => (prevails(runner, met) ? met : null);

const POOLS = 4 ** MONSTER_IDS.length;
const METS = 2 ** MONSTER_IDS.length + 1;
const DEPTHS = 16;

/** For each card ahead, in the order met, a weight for each of `MONSTER_IDS`: what the viewer suspects of it. */
export type Leanings = readonly (readonly number[])[];

function expectimax(view: WelcomeView, leanings: Leanings) {
  const ahead = cardsAhead(view);
  const unseen = unseenMonsters(view);
  const copies = MONSTER_IDS.map((kind) => unseen.filter((monster) => monster === kind).length);
  // The unseen monsters as one number, two bits a kind.
  let pool = copies.reduce((sum, count, kind) => sum + (count << (2 * kind)), 0);
  const memo = new Map<number, number>();

  function overUnseen(chance: (monster: MonsterId) => number, leaning?: readonly number[]): number {
    let sum = 0;
    let total = 0;
    for (let kind = 0; kind < copies.length; kind++) {
      const count = at(copies, kind);
      if (count === 0) continue;
      copies[kind] = count - 1;
      pool -= 1 << (2 * kind);
      const weight = count * (leaning?.[kind] ?? 1);
      sum += weight * chance(at(MONSTER_IDS, kind));
      total += weight;
      pool += 1 << (2 * kind);
      copies[kind] = count;
    }
    return sum / total;
  }

  /** Before the card at `depth` is turned. A dead mage turns the rest too, to see whether omnipotence holds. */
  function onward(stance: Stance, depth: number, met: Met): number {
    const alive = stance.runner.hp > 0;
    if (!alive && !met) return 0;
    if (depth === ahead.length) return 1;
    const kinds = met ? met.reduce((sum, monster) => sum + (1 << MONSTER_IDS.indexOf(monster)), 1) : 0;
    const key = ((stance.id * DEPTHS + depth) * METS + kinds) * POOLS + pool;
    let chance = memo.get(key);
    if (chance === undefined) {
      const meet = alive ? facing : settled;
      const card = ahead[depth];
      chance = card
        ? meet(stance, card, depth + 1, met)
        : overUnseen((monster) => meet(stance, monster, depth + 1, met), leanings[depth]);
      memo.set(key, chance);
    }
    return chance;
  }

  function settled(stance: Stance, monster: MonsterId, depth: number, met: Met): number {
    return onward(stance, depth, met && stillPrevailing(stance.runner, [...met, monster]));
  }

  function answering({ swaps, next }: Answer, monster: MonsterId, depth: number, met: Met): number {
    if (!swaps) return settled(next, monster, depth, met);
    return view.deckSize > 0 ? overUnseen((replacement) => facing(next, replacement, depth, met)) : 0;
  }

  function facing(stance: Stance, monster: MonsterId, depth: number, met: Met): number {
    let best = 0;
    for (const answer of answersTo(stance, monster)) {
      best = Math.max(best, answering(answer, monster, depth, met));
      if (best === 1) break;
    }
    return best;
  }

  const rule = view.options.equipment;
  const stance = stanceOf(view, rule);
  const met = stillPrevailing(
    view,
    view.encounters.filter(({ result }) => result !== 'swapped').map(({ monster }) => monster),
  );
  const naming = (named: MonsterId) => onward(stanceOf({ ...stance.runner, named }, rule), 0, met);

  return {
    now(): number {
      if (view.facing) return facing(stance, view.facing, 0, met);
      const mayName = view.phase !== 'reveal' && vorpalBlade(view);
      return mayName ? Math.max(...MONSTER_IDS.map(naming)) : onward(stance, 0, met);
    },
    naming,
    answering(piece: EquipmentId | null): number {
      const monster = view.facing;
      const answer = monster && answersTo(stance, monster).find((option) => option.piece === piece);
      return monster && answer ? answering(answer, monster, 0, met) : 0;
    },
  };
}

/**
 * The chance that the run succeeds if it is played as well as this viewer's knowledge allows. During the bidding it
 * is the chance on entering the dungeon as it stands, and after the run it is 1 or 0.
 */
export function survivalChance(view: WelcomeView, leanings: Leanings = []): number {
  if (view.phase === 'choose' || view.phase === 'over') return view.history.at(-1)?.success ? 1 : 0;
  return expectimax(view, leanings).now();
}

/** The chance after each of the runner's legal `name`, `use` or `endure` actions. Any other action leaves it as it is. */
export function chancesAfter(view: WelcomeView, actions: readonly WelcomeAction[], leanings: Leanings = []): number[] {
  const odds = expectimax(view, leanings);
  return actions.map((action) => {
    if (action.type === 'name') return odds.naming(action.monster);
    if (action.type === 'use') return odds.answering(action.equipment);
    return action.type === 'endure' ? odds.answering(null) : survivalChance(view, leanings);
  });
}
