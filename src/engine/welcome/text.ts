// A piece's printed text, made from the data that the rules use.
import { EQUIPMENT, type EquipmentId, MONSTERS, type Target } from './cards.ts';
import { type EquipmentRule, lasts } from './runner.ts';

function targetText(target: Target): { brief: string; full: string } {
  if (target === 'any') return { brief: 'any one monster', full: 'the monster just revealed, whatever it is' };
  if (target === 'even') return { brief: 'even strength', full: 'a monster whose strength is even' };
  if (target === 'named') {
    return { brief: 'a named kind', full: 'the kind of monster that the runner names before the first card turns' };
  }
  if ('kind' in target) {
    const { name, copies } = MONSTERS[target.kind];
    const text = `${copies === 1 ? 'the' : 'a'} ${name}`;
    return { brief: text, full: text };
  }
  const limit = 'upTo' in target ? `${target.upTo} or less` : `${target.from} or more`;
  return { brief: limit, full: `a monster of strength ${limit}` };
}

/** A few words, for the face of the piece. */
export function briefText(piece: EquipmentId): string {
  const { armour, beats, after, onDeath } = EQUIPMENT[piece];
  if (armour) return `+${armour} HP`;
  if (beats) {
    const { brief } = targetText(beats);
    if (after === 'absorb') return `Absorbs ${brief}`;
    return after === 'takeNext' ? `${brief.replace('the ', '')} and the next` : `Beats ${brief}`;
  }
  if (onDeath) return onDeath === 'revive' ? 'Revives once' : 'Wins if all differ';
  return 'Swaps a monster';
}

/** The whole effect. With a rule, it also says how often the piece works under it. */
export function fullText(piece: EquipmentId, rule?: EquipmentRule): string {
  const { armour, beats, after, onDeath, once } = EQUIPMENT[piece];
  if (armour) return `Adds ${armour} HP when the run starts.`;
  if (onDeath === 'revive') return 'Once, by itself: at 0 HP or less, go back to base HP and carry on.';
  if (onDeath === 'prevail') {
    return 'By itself: if the adventurer dies, the run still succeeds when no kind of monster is in the dungeon twice.';
  }
  const rider = { absorb: ', and adds that strength to HP', takeNext: ', and then the next card as it turns' };
  const effect = beats
    ? `Beats ${targetText(beats).full}${after ? rider[after] : ''}.`
    : 'Swaps the monster just revealed for the top card of the monster deck, which is faced instead.';
  if (!rule && !once) return effect;
  return `${effect} ${rule && lasts(piece, rule) ? 'Works every time.' : 'Works once.'}`;
}
