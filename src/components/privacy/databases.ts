import { deleteDB } from "idb";
import { KEPT_PREFIX } from "../../workers/kept.ts";

/** A tab that is frozen or busy holds a deletion up, and a tab that is reloading may still hold its claim. */
const PATIENCE = { deletion: 10_000, claim: 2000 };

/** The same for /deid/ and /deid/index.html. */
export const pageDatabase = (): string => KEPT_PREFIX + location.pathname.replace(/[^/]*$/, "");

/** The names of the databases that may hold something. Nothing is created by asking. */
export async function keptDatabases(): Promise<string[]> {
  if (!globalThis.indexedDB) return [];
  if (!indexedDB.databases) {
    const pages = document.querySelectorAll<HTMLAnchorElement>(".masthead nav a");
    return [...pages].map(({ pathname }) => KEPT_PREFIX + pathname);
  }
  const all = await indexedDB.databases().catch(() => []);
  return all.flatMap(({ name }) => (name?.startsWith(KEPT_PREFIX) ? name : []));
}

export function deleteKept(name: string): Promise<void> {
  return new Promise((resolve, reject) => {
    setTimeout(() => reject(new Error("another tab of this site is holding on to it")), PATIENCE.deletion);
    deleteDB(name).then(resolve, reject);
  });
}

/** Makes this tab the only one that writes to a database. Gives the function that ends that, or nothing if another is. */
export function claim(name: string): Promise<(() => void) | undefined> {
  return new Promise((resolve) => {
    if (!navigator.locks) return resolve(() => {});
    const signal = AbortSignal.timeout(PATIENCE.claim);
    navigator.locks
      .request(name, { signal }, () => new Promise<void>((release) => resolve(release)))
      .catch(() => resolve(signal.aborted ? undefined : () => {}));
  });
}
