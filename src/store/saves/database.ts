// IndexedDB holds, for each match, `save/<id>`, `writer/<id>` and a summary at `open/<time>/<id>` or `done/<time>/<id>`.
import { createStore, promisifyRequest, type UseStore } from 'idb-keyval';
import * as v from 'valibot';
import { SaveSchema, SummarySchema } from './format.ts';

export const EntrySchema = v.object({
  save: SaveSchema,
  summary: SummarySchema,
  /** The stored revision that this match was opened on, and a token for the writes made since. */
  claim: v.object({ base: v.number(), writer: v.string() }),
});

export type Entry = v.InferOutput<typeof EntrySchema>;

/** A blocked database may never answer at all. */
const PATIENCE_MS = 5000;

let database: UseStore | undefined;

async function transact<T>(mode: IDBTransactionMode, work: (store: IDBObjectStore) => Promise<T>): Promise<T> {
  let timer: ReturnType<typeof setTimeout> | undefined;
  const tooLong = new Promise<never>((_, reject) => {
    timer = setTimeout(() => reject(new Error('Storage did not answer.')), PATIENCE_MS);
  });
  try {
    database ??= createStore('dungeon-table', 'matches');
    return await Promise.race([database(mode, work), tooLong]);
  } catch (error) {
    // The next attempt opens it afresh.
    database = undefined;
    throw error;
  } finally {
    clearTimeout(timer);
  }
}

export const getSave = (id: string): Promise<unknown> =>
  transact('readonly', (store) => promisifyRequest(store.get(`save/${id}`)));

const under = (prefix: string): IDBKeyRange => IDBKeyRange.bound(prefix, `${prefix}\uffff`);

/** Every stored match's id, and the summaries that were stored with them. */
export const getShelf = (): Promise<{ ids: string[]; summaries: unknown[] }> =>
  transact('readonly', async (store) => {
    const [keys, open, done] = await Promise.all([
      promisifyRequest(store.getAllKeys(under('save/'))),
      promisifyRequest<unknown[]>(store.getAll(under('open/'))),
      promisifyRequest<unknown[]>(store.getAll(under('done/'))),
    ]);
    return { ids: keys.map((key) => String(key).slice('save/'.length)), summaries: [...open, ...done] };
  });

/** The newest few. Keys sort by time, so this costs the same however many there are. */
export const getOpenSummaries = (most: number): Promise<unknown[]> =>
  transact('readonly', async (store) => {
    const request = store.openCursor(under('open/'), 'prev');
    const summaries: unknown[] = [];
    while (summaries.length < most) {
      const cursor = await promisifyRequest(request);
      if (!cursor) break;
      if (summaries.push(cursor.value) < most) cursor.continue();
    }
    return summaries;
  });

interface Writer {
  revision: number;
  writer: string;
  /** The key of the match's summary. */
  listed?: string;
}

const writerOf = (store: IDBObjectStore, id: string) => promisifyRequest<Writer | undefined>(store.get(`writer/${id}`));

/** What a write has to be built on. It outlives a deleted match, so that a tab which has that open cannot revive it. */
export const getRevision = (id: string): Promise<number> =>
  transact('readonly', async (store) => (await writerOf(store, id))?.revision ?? 0);

/** False if the stored match has moved on without this writer, as when another tab played it. */
export const put = ({ save, summary, claim }: Entry): Promise<boolean> =>
  transact('readwrite', async (store) => {
    const { id } = save;
    const last = await writerOf(store, id);
    if (last && last.writer !== claim.writer && last.revision !== claim.base) return false;
    if (last && last.revision >= save.revision) return true;
    const shelf = summary.waitingOn.length === 0 ? 'done' : 'open';
    const listed = `${shelf}/${String(save.updatedAt).padStart(16, '0')}/${id}`;
    store.put(save, `save/${id}`);
    store.put({ revision: save.revision, writer: claim.writer, listed }, `writer/${id}`);
    if (last?.listed) store.delete(last.listed);
    store.put(summary, listed);
    await promisifyRequest(store.transaction);
    return true;
  });

/** Gives a function that puts back all that it took, sound or damaged, unless the match has been stored again since. */
export const remove = (id: string): Promise<() => Promise<void>> =>
  transact('readwrite', async (store) => {
    const last = await writerOf(store, id);
    const keys = [`save/${id}`, ...(last?.listed ? [last.listed] : [])];
    const values = await Promise.all(keys.map((key) => promisifyRequest<unknown>(store.get(key))));
    const revision = (last?.revision ?? 0) + 1;
    for (const key of keys) store.delete(key);
    store.put({ revision, writer: '' }, `writer/${id}`);
    await promisifyRequest(store.transaction);
    return () =>
      transact('readwrite', async (later) => {
        if ((await writerOf(later, id))?.revision !== revision) return;
        for (const [place, key] of keys.entries()) later.put(values[place], key);
        if (last) later.put(last, `writer/${id}`);
        else later.delete(`writer/${id}`);
        await promisifyRequest(later.transaction);
      });
  });
