// Every match on this device, sound or damaged.
import { getSave, getShelf, remove } from './database.ts';
import type { Summary } from './format.ts';
import { forgetUnwritten, keep, reading, unwrittenEntries, upToDate } from './keeper.ts';

export interface Library {
  /** Newest first. */
  readonly matches: readonly Summary[];
  /** The ids of those whose summaries cannot be read. */
  readonly damaged: readonly string[];
}

export async function listMatches(): Promise<Library> {
  const { ids, summaries } = await reading(getShelf, { ids: [], summaries: [] });
  const matches = upToDate(summaries);
  const listed = new Set(matches.map(({ id }) => id));
  return { matches, damaged: ids.filter((id) => !listed.has(id)) };
}

const unwrittenEntry = (id: string) => unwrittenEntries().find(({ save }) => save.id === id);

/** A save just as it is stored, unchecked, so that a damaged one can still be exported. */
export async function rawSave(id: string): Promise<unknown> {
  const stored = await reading(() => getSave(id), undefined);
  return unwrittenEntry(id)?.save ?? stored;
}

/** Gives a function that undoes it. */
export async function deleteMatch(id: string): Promise<() => Promise<void>> {
  const putBack = await reading(() => remove(id), null);
  const waiting = unwrittenEntry(id);
  forgetUnwritten(id);
  return async () => {
    await putBack?.();
    if (waiting) keep(waiting);
  };
}
