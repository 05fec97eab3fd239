import type { PickedFile } from "../../lib/cells/corpus-store.ts";
import { messageOf } from "../../lib/core/errors.ts";
import { openKept } from "../../workers/kept.ts";
import { find, part } from "../dom.ts";
import { claim, deleteKept, keptDatabases, pageDatabase } from "./databases.ts";
import { onForgetting } from "./forget.ts";
import { type Contents, isAnyGone, Store } from "./store.ts";
import { warnWhile } from "./unsaved.ts";

/** Something on a page that can be kept. Parts are restored in the order in which they are given. */
export interface KeptPart {
  files?(): [key: string, files: PickedFile[]][];
  notes?(): Contents["notes"];
  /** False if something could not be taken up again. */
  restore?(kept: Contents & { isWhole: boolean }): Promise<boolean>;
  /** Whether it holds something that the reader would miss. */
  hasWork?(): boolean;
  /** Called at once when files are forgotten or replaced, whether or not anything is being kept. */
  onGone?(): void;
  /** Called with the database's name when keeping starts, and with nothing when it ends. */
  onSwitch?(database: string | undefined): void;
}

const STATES = {
  off: "",
  restoring: "Bringing back what was kept…",
  writing: "Writing…",
  kept: "All is kept.",
  deleting: "Deleting what was kept…",
  trouble: "",
};

const ELSEWHERE =
  "Another tab of this page is keeping its files, so this one cannot. Close that tab and reload this one.";
const LATER =
  "What is kept here was written by a later version of Spanbook, and is left as it is. " +
  "Reload to get that version, or delete it with Forget everything.";
const UNREAD =
  "Some of what was kept could not be brought back. It stays, and nothing new is kept, " +
  "until you choose other files or turn this off.";
const PARTLY = "Some files had not been written in full. Choose them again.";

/** The switch that keeps a page's contents on the device. While it is off, no database exists. */
export class Keeper {
  /** Resolves when whatever was kept is back. */
  readonly restored: Promise<void>;
  private readonly root = find(document, "[data-keep]");
  private readonly box = find<HTMLInputElement>(this.root, "input");
  private readonly name = pageDatabase();
  private readonly parts: KeptPart[];
  private store?: Store;
  private release?: () => void;
  private state: keyof typeof STATES = "off";
  private held: Contents["files"] = new Map();
  /** Nothing is written over what has not been brought back. */
  private isPaused = false;
  private isQueued = false;
  private work: Promise<void> = Promise.resolve();

  constructor(parts: KeptPart[]) {
    this.parts = parts;
    this.box.checked = false;
    this.box.addEventListener("change", () => {
      const isWanted = this.box.checked;
      // Closing at once ends a long write after the file in hand.
      if (isWanted) this.persist();
      else this.store?.close();
      this.enqueue(() => (isWanted ? this.start(true) : this.stop()));
    });
    warnWhile(() => this.isUnsaved);
    onForgetting(() => this.stop());
    this.enqueue(async () => {
      if ((await keptDatabases()).includes(this.name)) await this.start(false);
      else this.show("off");
    });
    this.restored = this.work;
  }

  /** To be called after any change. What has not changed is not written again. */
  changed(): void {
    const files = this.files();
    const isGone = isAnyGone(this.held, files);
    if (isGone || files.size !== this.held.size) this.isPaused = false;
    this.held = files;
    if (isGone) for (const each of this.parts) each.onGone?.();
    if (!this.store || this.isQueued) return;
    this.isQueued = true;
    this.enqueue(() => this.write());
  }

  /** For what a worker failed to keep. */
  complain(error: unknown): void {
    if (this.store) part(this.root, "keep-problem").textContent = refusal(error);
  }

  /** Without this a browser may delete the database when room is short. Some ask the reader, so it is not waited for. */
  private async persist(): Promise<void> {
    const isGranted = await navigator.storage?.persist?.().catch(() => false);
    part(this.root, "keep-risk").hidden = isGranted || !this.box.checked;
  }

  private get isUnsaved(): boolean {
    const isSafe = this.state === "restoring" || (this.state === "kept" && !this.isQueued);
    return !isSafe && this.parts.some((each) => each.hasWork?.());
  }

  private files(): Contents["files"] {
    return new Map(this.parts.flatMap((each) => each.files?.() ?? []));
  }

  private async start(create: boolean): Promise<void> {
    if (this.store) return;
    this.release = await claim(this.name);
    if (!this.release) return this.end(ELSEWHERE);
    try {
      const onClosed = (): void => this.end();
      const database = await openKept(this.name, { create, onClosed });
      if (!database) return this.end();
      this.store = new Store(database);
    } catch (error) {
      return this.end(error instanceof Error && error.name === "VersionError" ? LATER : refusal(error));
    }
    this.box.checked = true;
    this.isPaused = false;
    for (const each of this.parts) each.onSwitch?.(this.name);
    this.show(create ? "writing" : "restoring", "");
    // What a tab that has since closed left here would be mixed with this one's, so it is read only to be replaced.
    if (create) await this.store.read();
    else await this.restore(this.store);
    await this.write();
  }

  private async restore(store: Store): Promise<void> {
    let isBack = true;
    try {
      const kept = await store.read();
      for (const each of this.parts) if ((await each.restore?.(kept)) === false) isBack = false;
      if (!kept.isWhole) this.show("restoring", PARTLY);
    } catch {
      isBack = false;
    }
    this.held = this.files();
    this.isPaused = !isBack;
    if (!isBack) this.show("trouble", UNREAD);
  }

  private async write(): Promise<void> {
    const { store } = this;
    this.isQueued = false;
    if (!store || this.isPaused) return;
    const files = this.files();
    const notes = Object.assign({}, ...this.parts.map((each) => each.notes?.()));
    const wasTrouble = this.state === "trouble";
    // Most writes are over before anyone could read of them, and each would be read out by a screen reader.
    const slow = setTimeout(() => store === this.store && this.show("writing"), 300);
    this.state = "writing";
    try {
      await store.write({ files, notes });
      if (store === this.store) this.show("kept", wasTrouble ? "" : undefined);
    } catch (error) {
      if (store === this.store && this.box.checked) this.show("trouble", refusal(error));
    } finally {
      clearTimeout(slow);
    }
  }

  private async stop(): Promise<void> {
    if (!this.store) return;
    this.store.close();
    this.store = undefined;
    this.show("deleting", "");
    try {
      await deleteKept(this.name);
      this.end();
    } catch (error) {
      this.end(`What was kept is not deleted yet: ${messageOf(error)}. Close the site's other tabs.`);
    }
  }

  private end(problem = ""): void {
    this.store = undefined;
    this.release?.();
    this.box.checked = false;
    part(this.root, "keep-risk").hidden = true;
    for (const each of this.parts) each.onSwitch?.(undefined);
    this.show("off", problem);
  }

  private enqueue(step: () => Promise<void>): void {
    this.work = this.work.then(step).catch((error: unknown) => this.show("trouble", refusal(error)));
  }

  private show(state: Keeper["state"], problem?: string): void {
    this.state = state;
    this.root.dataset.keep = state;
    const words = part(this.root, "keep-state");
    if (words.textContent !== STATES[state]) words.textContent = STATES[state];
    if (problem !== undefined) part(this.root, "keep-problem").textContent = problem;
  }
}

function refusal(error: unknown): string {
  const isFull = error instanceof Error && error.name === "QuotaExceededError";
  const cause = isFull ? "There is not enough room on this device" : `This browser refused (${messageOf(error)})`;
  return `${cause}, so not everything is kept. Nothing on this page is lost while it stays open.`;
}
