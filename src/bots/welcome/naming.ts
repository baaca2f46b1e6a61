import { MONSTER_IDS, MONSTERS, type MonsterId } from '../../engine/welcome/cards.ts';
import { answersTo, type Stance, stanceOf } from '../../engine/welcome/odds.ts';
import { vorpalBlade } from '../../engine/welcome/runner.ts';
import type { Knowledge } from './knowledge.ts';

/** Roughly the damage that naming this kind saves. `unnamed` is the runner before any kind is named. */
export function worthNaming({ ahead, unseen, rule }: Knowledge, unnamed: Stance, kind: MonsterId): number {
  let copies = 0;
  for (const monster of unseen) if (monster === kind) copies++;
  let expected = 0;
  for (const card of ahead) expected += card === kind ? 1 : card ? 0 : copies / unseen.length;
  const covered = answersTo(unnamed, kind).some(({ piece }) => piece !== null);
  const { strength } = MONSTERS[kind];
  if (rule === 'lasting') return covered ? 0 : strength * expected;
  return strength * (covered ? Math.max(expected - 1, expected / 4) : Math.min(expected, 1));
}

/** The runner at the door, having named the likeliest danger if there is a vorpal blade. */
export function atTheDoor(known: Knowledge): Stance {
  const unnamed = stanceOf(known.runner, known.rule);
  if (!vorpalBlade(known.runner)) return unnamed;
  let named: MonsterId | null = null;
  let most = -1;
  for (const kind of MONSTER_IDS) {
    const worth = worthNaming(known, unnamed, kind);
    if (worth > most) [named, most] = [kind, worth];
  }
  return stanceOf({ ...known.runner, named }, known.rule);
}
