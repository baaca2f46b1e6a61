// Gets every change into the database. Until one is there it waits in memory, and in localStorage if the tab hides.
import * as v from 'valibot';
import { create } from 'zustand';
import { onDevice } from '../web-storage.ts';
import { type Entry, EntrySchema, getOpenSummaries, getSave, put } from './database.ts';
import { readSave, type Summary, SummarySchema } from './format.ts';
import { randomId } from './random.ts';

export type Claim = Entry['claim'];

export const useKeeper = create<{
  trouble: 'blocked' | 'full' | null;
  /** The writer whose match turned out to have moved on in another tab. */
  outdated: string | null;
}>(() => ({ trouble: null, outdated: null }));

/** Long enough for the move to be painted first, and for a burst of moves to share one write. */
const WRITE_DELAY_MS = 120;

const unwritten = new Map<string, Entry>();
const stashKey = (id: string): string => `unwritten:${id}`;
let timer: ReturnType<typeof setTimeout> | undefined;
let writing = Promise.resolve();

export const newClaim = (base: number): Claim => ({ base, writer: randomId() });

export function keep(entry: Entry): void {
  unwritten.set(entry.save.id, entry);
  timer ??= setTimeout(flush, WRITE_DELAY_MS);
}

function report(error: unknown): void {
  const full = (error as { name?: string } | null)?.name === 'QuotaExceededError';
  useKeeper.setState({ trouble: full ? 'full' : 'blocked' });
}

let askedToPersist = false;

/** Without this, a browser that is short of space may erase the matches. Plain HTTP has no such request. */
function askToPersist(): void {
  if (!askedToPersist) navigator.storage?.persist?.().catch(() => {});
  askedToPersist = true;
}

function stash(): void {
  for (const [id, entry] of unwritten) onDevice.write(stashKey(id), entry);
}

async function writeAll(): Promise<void> {
  if (unwritten.size === 0) return;
  try {
    for (const [id, entry] of [...unwritten]) {
      if (!(await put(entry))) useKeeper.setState({ outdated: entry.claim.writer });
      if (unwritten.get(id) !== entry) continue;
      forgetUnwritten(id);
    }
    useKeeper.setState({ trouble: null });
    askToPersist();
  } catch (error) {
    stash();
    report(error);
  }
}

/** Resolves when everything kept so far has been tried. */
export function flush(): Promise<void> {
  clearTimeout(timer);
  timer = undefined;
  writing = writing.then(writeAll);
  return writing;
}

/** Takes in what a closed tab left in localStorage, then writes. */
function catchUp(): Promise<void> {
  for (const key of onDevice.keys(stashKey(''))) {
    const entry = onDevice.read(key);
    if (v.is(EntrySchema, entry) && !unwritten.has(entry.save.id)) unwritten.set(entry.save.id, entry);
  }
  return flush();
}

/** Throws an error that says why, if there is no such match or its save cannot be read. */
export async function findMatch(id: string): Promise<Pick<Entry, 'save' | 'claim'>> {
  await catchUp();
  const waiting = unwritten.get(id);
  if (waiting) return waiting;
  const data = await getSave(id).catch((error) => {
    report(error);
    throw new Error('This browser is blocking storage, so saved matches cannot be read.');
  });
  if (data === undefined) throw new Error('There is no such match on this device.');
  const save = readSave(data);
  return { save, claim: newClaim(save.revision) };
}

/** What has yet to reach the database, which is everything while storage is blocked. */
export const unwrittenEntries = (): Entry[] => [...unwritten.values()];

export const isUnwritten = (id: string): boolean => unwritten.has(id);

export function forgetUnwritten(id: string): void {
  unwritten.delete(id);
  onDevice.remove(stashKey(id));
}

/** Sound summaries, with unwritten ones in place of those that they will replace. Newest first. */
export const upToDate = (stored: readonly unknown[]): Summary[] =>
  stored
    .filter((data): data is Summary => v.is(SummarySchema, data) && !unwritten.has(data.id))
    .concat(unwrittenEntries().map(({ summary }) => summary))
    .sort((a, b) => b.updatedAt - a.updatedAt);

/** Reads the database once all is written. If it cannot be read, warns and gives `otherwise`. */
export async function reading<T>(read: () => Promise<T>, otherwise: T): Promise<T> {
  await catchUp();
  return read().catch((error) => {
    report(error);
    return otherwise;
  });
}

/** The newest few. */
export const unfinishedMatches = async (most = 50): Promise<Summary[]> =>
  upToDate(await reading(() => getOpenSummaries(most), []))
    .filter(({ waitingOn }) => waitingOn.length > 0)
    .slice(0, most);

// A write begun as the tab closes may not finish, but localStorage is written at once.
window.addEventListener('pagehide', stash);
document.addEventListener('visibilitychange', () => document.hidden && stash());
