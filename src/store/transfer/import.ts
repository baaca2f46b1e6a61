import { addProgress } from '../coach/progress.ts';
import { isTick } from '../match/match.ts';
import { getRevision } from '../saves/database.ts';
import type { Save } from '../saves/format.ts';
import { flush, keep, newClaim, reading } from '../saves/keeper.ts';
import { rawSave } from '../saves/library.ts';
import { adoptSettings } from '../settings.ts';
import { type Checked, examineSave, type Finding } from './examine.ts';
import { canonical, checksum } from './text.ts';

export interface Arrival {
  readonly id: string;
  readonly fate: 'added' | 'extended' | 'known' | 'copied';
}

const setupOf = ({ game, rules, seed, options, players }: Save): string =>
  canonical([game, rules, seed, options, players]);

/** Neighbouring ticks are merged, so a beginning's last one may have grown since. */
export function isBeginningOf(short: Save, long: Save): boolean {
  if (short.actions.length > long.actions.length || setupOf(short) !== setupOf(long)) return false;
  return short.actions.every((action, place) => {
    const other = long.actions[place];
    const grown = place === short.actions.length - 1 && isTick(action) && isTick(other) && action.ms <= other.ms;
    return grown || canonical(action) === canonical(other);
  });
}

/** The same game always gets the same second id, so that importing it twice makes one copy. */
function secondId(save: Save): string {
  const hash = (text: string): string => checksum(new TextEncoder().encode(text)).toString(16).padStart(8, '0');
  return hash(save.id) + hash(setupOf(save) + canonical(save.actions));
}

async function importMatch({ save, summary }: Checked, id = save.id): Promise<Arrival> {
  // Read first, so that a move which another tab makes meanwhile gets this write refused.
  const base = await reading(() => getRevision(id), 0);
  const raw = await rawSave(id);
  const finding = raw === undefined ? null : await examineSave(raw);
  const stored = finding?.problems.length === 0 ? finding.matches[0]?.save : undefined;
  if (stored && isBeginningOf(save, stored)) return { id, fate: 'known' };
  if (finding && !(stored && isBeginningOf(stored, save)))
    return importMatch({ save, summary }, secondId({ ...save, id }));

  const assisted = save.assisted || !!stored?.assisted;
  const revision = Math.max(save.revision, base + 1);
  keep({ save: { ...save, id, revision, assisted }, summary: { ...summary, id, assisted }, claim: newClaim(base) });
  return { id, fate: stored ? 'extended' : id === save.id ? 'added' : 'copied' };
}

/** Never overwrites a longer game, a different one, or a damaged one. */
export async function importAll({ matches, extras }: Finding): Promise<Arrival[]> {
  const arrivals: Arrival[] = [];
  for (const match of matches) arrivals.push(await importMatch(match));
  await flush();
  if (extras?.settings) adoptSettings(extras.settings);
  if (extras?.progress) addProgress(extras.progress);
  return arrivals;
}
