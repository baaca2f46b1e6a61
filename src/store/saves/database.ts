// IndexedDB holds, for each match, `save/<id>`, `writer/<id>` and a summary at `open/<id>` or `done/<id>`.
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

export const getOpenSummaries = (): Promise<unknown[]> =>
  transact('readonly', (store) => promisifyRequest(store.getAll(IDBKeyRange.bound('open/', 'open/\uffff'))));

/** False if the stored match has moved on without this writer, as when another tab played it. */
export const put = ({ save, summary, claim }: Entry): Promise<boolean> =>
  transact('readwrite', async (store) => {
    const { id } = save;
    const last = await promisifyRequest<{ revision: number; writer: string } | undefined>(store.get(`writer/${id}`));
    if (last && last.writer !== claim.writer && last.revision !== claim.base) return false;
    if (last && last.revision >= save.revision) return true;
    const over = summary.waitingOn.length === 0;
    store.put(save, `save/${id}`);
    store.put({ revision: save.revision, writer: claim.writer }, `writer/${id}`);
    store.put(summary, `${over ? 'done' : 'open'}/${id}`);
    store.delete(`${over ? 'open' : 'done'}/${id}`);
    await promisifyRequest(store.transaction);
    return true;
  });
