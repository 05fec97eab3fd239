import type { PickedFile } from "../../lib/cells/corpus-store.ts";
import type { Bundle, KeptDatabase } from "../../workers/kept.ts";

/** What a page holds of its reader's. A list of files is never changed, only replaced. */
export interface Contents {
  files: Map<string, PickedFile[]>;
  notes: Record<string, unknown>;
}

/** The note that lists the files' keys, in the order in which they have to be loaded. */
const ORDER = "order";

/** Whether any of the files that were held before has been forgotten or replaced. */
export function isAnyGone(before: Contents["files"], now: Contents["files"]): boolean {
  return [...before].some(([key, files]) => now.get(key) !== files);
}

/** Mirrors a page's contents in its database, writing only what has changed. */
export class Store {
  private readonly database: KeptDatabase;
  private files: Contents["files"] = new Map();
  private notes = new Map<string, string>();
  /** Why some files were not written. They may be huge, so they are not tried again. */
  private readonly refusals = new WeakMap<PickedFile[], unknown>();

  constructor(database: KeptDatabase) {
    this.database = database;
  }

  /** `isWhole` is false if files are missing, because they did not fit or the page was closed while they were written. */
  async read(): Promise<Contents & { isWhole: boolean }> {
    const { store } = this.database.transaction("notes");
    const [keys, texts] = await Promise.all([store.getAllKeys(), store.getAll()]);
    this.notes = new Map(keys.map((key, i) => [key, texts[i]]));
    const notes = Object.fromEntries(keys.map((key, i) => [key, JSON.parse(texts[i])]));
    const order: string[] = notes[ORDER] ?? [];
    const files: Contents["files"] = new Map();
    for (const key of order) {
      const bundle = await this.database.get("files", key);
      if (bundle) files.set(key, await unbundled(bundle));
    }
    // What is missing counts as held, so that the jobs made from it go with the next write.
    this.files = new Map(order.map((key) => [key, files.get(key) ?? []]));
    return { files, notes, isWhole: files.size === order.length };
  }

  /** Deletes first and apart, so that what is forgotten goes even from a full disk. Fails unless all is kept. */
  async write({ files, notes }: Contents): Promise<void> {
    const entries = Object.entries({ ...notes, [ORDER]: [...files.keys()] });
    const texts = new Map(entries.map(([key, value]) => [key, JSON.stringify(value)]));
    await this.deleteGone(files, texts);
    await this.putNotes(texts);
    for (const [key, picked] of files) {
      if (this.files.has(key)) continue;
      this.files.set(key, picked);
      await this.database.put("files", bundled(picked), key).catch((error) => this.refusals.set(picked, error));
    }
    for (const picked of files.values()) if (this.refusals.has(picked)) throw this.refusals.get(picked);
  }

  close(): void {
    this.database.close();
  }

  private async deleteGone(files: Contents["files"], texts: Map<string, string>): Promise<void> {
    const goneFiles = [...this.files.keys()].filter((key) => files.get(key) !== this.files.get(key));
    const goneNotes = [...this.notes.keys()].filter((key) => !texts.has(key));
    if (!goneFiles.length && !goneNotes.length) return;
    const transaction = this.database.transaction(["files", "notes", "jobs"], "readwrite");
    await Promise.all([
      transaction.done,
      ...goneFiles.map((key) => transaction.objectStore("files").delete(key)),
      ...goneNotes.map((key) => transaction.objectStore("notes").delete(key)),
      goneFiles.length && transaction.objectStore("jobs").clear(),
    ]);
    for (const key of goneFiles) this.files.delete(key);
    for (const key of goneNotes) this.notes.delete(key);
  }

  private async putNotes(texts: Map<string, string>): Promise<void> {
    const changed = [...texts].filter(([key, text]) => this.notes.get(key) !== text);
    if (!changed.length) return;
    const { store, done } = this.database.transaction("notes", "readwrite");
    await Promise.all([done, ...changed.map(async ([key, text]) => store.put(text, key))]);
    this.notes = texts;
  }
}

function bundled(files: PickedFile[]): Bundle {
  return {
    paths: files.map(({ path }) => path),
    sizes: files.map(({ file }) => file.size),
    bytes: new Blob(files.map(({ file }) => file)),
  };
}

async function unbundled({ paths, sizes, bytes }: Bundle): Promise<PickedFile[]> {
  // A copy outlives the database, and does not hold the database's file on the disk once that is deleted.
  const whole = await new Response(bytes.stream()).blob().catch(() => bytes);
  let end = 0;
  return paths.map((path, i) => {
    end += sizes[i];
    return { path, file: whole.slice(end - sizes[i], end) };
  });
}
