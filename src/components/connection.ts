import type { ReadonlySignal } from "@preact/signals";
import type { Remote } from "comlink";
import type { Choices, CorpusStore, PickedFile } from "../lib/cells/corpus-store.ts";
import { messageOf } from "../lib/core/errors.ts";
import { WorkerClient } from "../lib/runtime/worker.ts";
import { spawnWorker } from "../platform/browser/spawn.ts";
import { onForgetting } from "./privacy/forget.ts";

/** All that is needed to make a corpus again. */
export interface PickedCorpus {
  files: PickedFile[];
  choices: Choices;
}

/** What a connection, and the keeping of files, need of a picker. */
interface ConnectedInput {
  readonly picked: ReadonlySignal<PickedCorpus | undefined>;
  readonly labels: string[];
  load(files: PickedFile[], choices?: Choices): Promise<boolean>;
}

/** What a page's worker exposes, so that corpus pickers can work with it. */
export interface HasCorpusStore {
  store: CorpusStore;
}

export interface ConnectionOptions<Api> {
  /** Runs on every new worker, before the reader's corpora are loaded into it. */
  open?(remote: Remote<Api>): Promise<unknown>;
  /** What to tell the reader to do when the worker has died. */
  remedy?: string;
}

type Call<Api, T> = (remote: Remote<Api>) => Promise<T>;

/** A busy worker cannot hear Stop. After this many milliseconds it is replaced. */
const STOP_TIMEOUT = 800;

/** A page's line to its worker. That starts on first use, and again with the reader's files and choices if it dies. */
export class Connection<Api = HasCorpusStore> {
  /** Each enters itself here, under its role. One whose files are read against another's must be made after it. */
  readonly inputs = new Map<string, ConnectedInput>();
  private readonly url: string;
  private readonly options: ConnectionOptions<Api>;
  private current?: { worker: WorkerClient<Api>; ready: Promise<void> };

  /** `url` comes from importing the worker's module with `?worker&url`. The build, which only draws a page, gives none. */
  constructor(url = "", options: ConnectionOptions<Api> = {}) {
    this.url = url;
    this.options = options;
    onForgetting(() => this.close());
  }

  /** What the worker's store holds, by role. */
  get corpora(): Map<string, PickedCorpus> {
    return new Map([...this.inputs].flatMap(([role, { picked }]) => (picked.value ? [[role, picked.value]] : [])));
  }

  get isOpen(): boolean {
    return this.current?.worker.isEnded === false;
  }

  call<T>(call: Call<Api, T>): Promise<T> {
    if (!this.current || !this.isOpen) this.current = this.start();
    const { worker, ready } = this.current;
    return ready.then(() => worker.call(call));
  }

  store<T>(call: (store: Remote<CorpusStore>) => Promise<T>): Promise<T> {
    return this.call((remote) => call((remote as unknown as Remote<HasCorpusStore>).store));
  }

  /** Makes a call that `signal` stops: by `stop`, or else by ending the worker. */
  async stoppable<T>(signal: AbortSignal, call: Call<Api, T>, stop?: Call<Api, unknown>): Promise<T> {
    signal.throwIfAborted();
    let timer: ReturnType<typeof setTimeout> | undefined;
    const onAbort = (): void => {
      if (stop) this.call(stop).catch(() => undefined);
      timer = setTimeout(() => this.close(), STOP_TIMEOUT);
    };
    signal.addEventListener("abort", onAbort);
    try {
      return await this.call(call);
    } finally {
      signal.removeEventListener("abort", onAbort);
      clearTimeout(timer);
    }
  }

  /** `watcher` is called at once whenever the reader's files or choices have changed. */
  watch(watcher: () => void): void {
    for (const { picked } of this.inputs.values()) picked.subscribe(watcher);
  }

  /** Ends the worker whatever it is doing. Unanswered calls fail with an AbortError, and the next starts a new one. */
  close(): void {
    this.current?.worker.end();
  }

  private start(): { worker: WorkerClient<Api>; ready: Promise<void> } {
    const { remedy = "Try again." } = this.options;
    const worker = new WorkerClient<Api>(spawnWorker(this.url), (reason) => `A worker stopped (${reason}). ${remedy}`);
    const ready = worker.call((remote) => this.restore(remote));
    ready.catch((error: unknown) => worker.end(error));
    return { worker, ready };
  }

  private async restore(remote: Remote<Api>): Promise<void> {
    await this.options.open?.(remote);
    const { store } = remote as unknown as Remote<HasCorpusStore>;
    for (const [role, { files, choices }] of this.corpora) {
      await store.load(role, files, choices).catch((error: unknown) => {
        throw new Error(`Your files could not be read again. Forget them and choose them anew. ${messageOf(error)}`);
      });
    }
  }
}

/** The part of any connection that pickers, and the keeping of their files, need. */
export type CorpusConnection = Pick<Connection, "corpora" | "inputs" | "store" | "stoppable" | "watch">;
