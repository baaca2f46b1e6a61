import { counted } from '../../../engine/core/words.ts';
import type { Finding } from '../../../store/transfer/examine.ts';

const SHOWN = 3;

/** What is wrong with a file or link. */
export function Problems({ finding: { problems } }: { finding: Finding }) {
  const more = problems.length - SHOWN;
  return `${problems.slice(0, SHOWN).join(' ')}${more > 0 ? ` And ${more} more.` : ''} Nothing has been changed.`;
}

/** The offer to keep what is sound, if anything is. */
export function recovery({ matches: [first, ...others] }: Finding): string | null {
  if (!first) return null;
  if (others.length > 0) return `Recover ${others.length + 1} matches`;
  return `Recover the first ${counted(first.save.actions.length, 'move')}`;
}
