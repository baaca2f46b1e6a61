// What equipment and blows do to the adventurer. These are pure, so that rules, previews and bots share them.
import { ADVENTURERS, type AdventurerId, EQUIPMENT, type EquipmentId, MONSTERS, type MonsterId } from './cards.ts';

export type EquipmentRule = 'spent' | 'lasting';

export interface Runner {
  readonly adventurer: AdventurerId;
  readonly equipment: readonly EquipmentId[];
  readonly hp: number;
  /** The kind named for a vorpal sword or dagger. */
  readonly named: MonsterId | null;
  /** The demonic pact will take the next card. */
  readonly pact: boolean;
}

/** The adventurer at the dungeon's door, with base HP plus the armour that is left. */
export function outfit(adventurer: AdventurerId, equipment = ADVENTURERS[adventurer].equipment): Runner {
  let hp = ADVENTURERS[adventurer].hp;
  for (const piece of equipment) hp += EQUIPMENT[piece].armour ?? 0;
  return { adventurer, equipment, hp, named: null, pact: false };
}

const less = (runner: Runner, piece: EquipmentId): EquipmentId[] => runner.equipment.filter((id) => id !== piece);

export const stripped = (runner: Runner, piece: EquipmentId): Runner => outfit(runner.adventurer, less(runner, piece));

export const vorpalBlade = (runner: Runner): EquipmentId | undefined =>
  runner.equipment.find((piece) => EQUIPMENT[piece].beats === 'named');

export function beats(piece: EquipmentId, monster: MonsterId, named: MonsterId | null): boolean {
  const target = EQUIPMENT[piece].beats;
  const { strength } = MONSTERS[monster];
  if (target === undefined) return false;
  if (target === 'any') return true;
  if (target === 'named') return monster === named;
  if (target === 'even') return strength % 2 === 0;
  if ('kind' in target) return monster === target.kind;
  return 'upTo' in target ? strength <= target.upTo : strength >= target.from;
}

export const lasts = (piece: EquipmentId, rule: EquipmentRule): boolean => rule === 'lasting' && !EQUIPMENT[piece].once;

export const canUse = (runner: Runner, piece: EquipmentId, monster: MonsterId, deckSize: number): boolean =>
  EQUIPMENT[piece].swaps ? deckSize > 0 : beats(piece, monster, runner.named);

/** The lasting piece that forbids enduring this monster, if there is one. */
export const unfailing = (runner: Runner, monster: MonsterId, rule: EquipmentRule): EquipmentId | undefined =>
  runner.equipment.find((piece) => lasts(piece, rule) && beats(piece, monster, runner.named));

export function afterUsing(runner: Runner, piece: EquipmentId, monster: MonsterId, rule: EquipmentRule): Runner {
  const { after } = EQUIPMENT[piece];
  return {
    adventurer: runner.adventurer,
    equipment: lasts(piece, rule) ? runner.equipment : less(runner, piece),
    hp: after === 'absorb' ? runner.hp + MONSTERS[monster].strength : runner.hp,
    named: runner.named,
    pact: after === 'takeNext',
  };
}

export const lastResort = (runner: Runner, effect: 'revive' | 'prevail'): EquipmentId | undefined =>
  runner.equipment.find((piece) => EQUIPMENT[piece].onDeath === effect);

/** After the monster's blow, and the healing potion if that blow would kill. */
export function afterEnduring(runner: Runner, monster: MonsterId): Runner {
  const hp = runner.hp - MONSTERS[monster].strength;
  const potion = hp <= 0 ? lastResort(runner, 'revive') : undefined;
  const { adventurer, equipment, named, pact } = runner;
  return potion
    ? { adventurer, equipment: less(runner, potion), hp: ADVENTURERS[adventurer].hp, named, pact }
    : { adventurer, equipment, hp, named, pact };
}

/** Whether omnipotence turns a death in this dungeon into a success. */
export const prevails = (runner: Runner, dungeon: readonly MonsterId[]): boolean =>
  lastResort(runner, 'prevail') !== undefined && new Set(dungeon).size === dungeon.length;
