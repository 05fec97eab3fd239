import { type DBSchema, type IDBPDatabase, openDB } from "idb";
import type { OutcomeStore } from "../lib/runtime/cache.ts";
import type { JobResult } from "../lib/runtime/executor.ts";

/** Each page has a database of its own, named by this and the page's path. It exists only while the reader wants it. */
export const KEPT_PREFIX = "spanbook:";
const KEPT_VERSION = 1;

/** Files end to end in one blob, since a browser would write 100,000 blobs as 100,000 files. */
export interface Bundle {
  paths: string[];
  sizes: number[];
  bytes: Blob;
}

interface Schema extends DBSchema {
  files: { key: string; value: Bundle };
  /** Choices, settings and exhibits, each as JSON. */
  notes: { key: string; value: string };
  jobs: { key: string; value: JobResult };
}

export type KeptDatabase = IDBPDatabase<Schema>;

/**
 * Gives nothing if there is no such database and it is not to be created. One of a later version fails with a
 * VersionError, untouched. It closes, and calls `onClosed`, as soon as anyone asks to delete it.
 */
export async function openKept(
  name: string,
  { create = false, onClosed = (): void => {} } = {},
): Promise<KeptDatabase | undefined> {
  let isMissing = false;
  try {
    const database: KeptDatabase = await openDB<Schema>(name, KEPT_VERSION, {
      upgrade(made, _from, _to, transaction) {
        transaction.done.catch(() => {});
        isMissing = !create;
        if (isMissing) return transaction.abort();
        for (const store of ["files", "notes", "jobs"] as const) made.createObjectStore(store);
      },
      blocking() {
        database.close();
        onClosed();
      },
      terminated: onClosed,
    });
    return database;
  } catch (error) {
    if (!isMissing) throw error;
  }
}

/** A page's finished jobs, as its worker reads and writes them. */
export async function keptJobs(name: string): Promise<OutcomeStore | undefined> {
  let isClosed = false;
  const onClosed = (): void => {
    isClosed = true;
  };
  const database = await openKept(name, { onClosed });
  return (
    database && {
      async load() {
        const { store } = database.transaction("jobs");
        const [keys, outcomes] = await Promise.all([store.getAllKeys(), store.getAll()]);
        return keys.map((key, i) => [key, outcomes[i]]);
      },
      async save(entries) {
        if (isClosed) return;
        const { store, done } = database.transaction("jobs", "readwrite");
        await Promise.all([done, ...entries.map(async ([key, outcome]) => store.put(outcome, key))]);
      },
      async clear() {
        if (!isClosed) await database.clear("jobs");
      },
    }
  );
}
