import { type Remote, wrap } from "comlink";
import type { Choices, CorpusStore, PickedFile } from "../lib/cells/corpus-store.ts";
import { messageOf } from "../lib/core/errors.ts";
import { spawnWorker } from "../workers/spawn.ts";
import { onForgetting } from "./privacy/forget.ts";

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

interface Line<Api> {
  ready: Promise<{ remote: Remote<Api> }>;
  /** Rejected when the worker ends, since calls to it are then never answered. */
  death: Promise<never>;
  end(error: Error): void;
}

/** The part of a picker through which kept files come back. */
interface Loader {
  load(files: PickedFile[], choices?: Choices): Promise<boolean>;
}

class WatchedMap<Value> extends Map<string, Value> {
  private readonly onChange: () => void;

  constructor(onChange: () => void) {
    super();
    this.onChange = onChange;
  }

  override set(key: string, value: Value): this {
    super.set(key, value);
    this.onChange();
    return this;
  }

  override delete(key: string): boolean {
    const wasThere = super.delete(key);
    this.onChange();
    return wasThere;
  }
}

/** A page's line to its worker. That starts on first use, and again with the reader's files and choices if it dies. */
export class Connection<Api = HasCorpusStore> {
  /** What the worker's store holds. The pickers keep it true. */
  readonly corpora: Map<string, { files: PickedFile[]; choices: Choices }> = new WatchedMap(() => this.changed());
  /** Each picker enters itself here, under its role. */
  readonly pickers = new Map<string, Loader>();
  private readonly watchers: (() => void)[] = [];
  private readonly url: string;
  private readonly options: ConnectionOptions<Api>;
  private current?: Line<Api>;

  /** `url` comes from importing the worker's module with `?worker&url`. */
  constructor(url: string, options: ConnectionOptions<Api> = {}) {
    this.url = url;
    this.options = options;
    onForgetting(() => this.close());
  }

  get isOpen(): boolean {
    return this.current !== undefined;
  }

  call<T>(call: (remote: Remote<Api>) => Promise<T>): Promise<T> {
    this.current ??= this.start();
    return Promise.race([this.current.ready.then(({ remote }) => call(remote)), this.current.death]);
  }

  store<T>(call: (store: Remote<CorpusStore>) => Promise<T>): Promise<T> {
    // A picker changes a corpus's choices in place, and then always tells the store.
    return this.call((remote) => call((remote as unknown as Remote<HasCorpusStore>).store)).finally(() =>
      this.changed(),
    );
  }

  /** `watcher` is called at once whenever the reader's files or choices may have changed. */
  watch(watcher: () => void): void {
    this.watchers.push(watcher);
  }

  /** Ends the worker whatever it is doing. Unanswered calls fail with an AbortError, and the next starts a new one. */
  close(): void {
    this.current?.end(new DOMException("Stopped.", "AbortError"));
  }

  private changed(): void {
    for (const watcher of this.watchers) watcher();
  }

  private start(): Line<Api> {
    const thread = spawnWorker(this.url);
    const remote = wrap<Api>(thread.endpoint);
    let fail: (error: Error) => void;
    const death = new Promise<never>((_, reject) => {
      fail = reject;
    });
    const end = (error: Error): void => {
      thread.terminate();
      if (this.current?.death === death) this.current = undefined;
      fail(error);
    };
    thread.onDeath((reason) => end(new Error(`A worker stopped (${reason}). ${this.options.remedy ?? "Try again."}`)));
    const ready = this.restore(remote);
    ready.catch(end);
    return { ready, death, end };
  }

  private async restore(remote: Remote<Api>): Promise<{ remote: Remote<Api> }> {
    await this.options.open?.(remote);
    const { store } = remote as unknown as Remote<HasCorpusStore>;
    for (const [role, { files, choices }] of this.corpora) {
      await store.load(role, files, choices).catch((error: unknown) => {
        throw new Error(`Your files could not be read again. Forget them and choose them anew. ${messageOf(error)}`);
      });
    }
    return { remote };
  }
}

/** The part of any connection that pickers, and the keeping of their files, need. */
export type CorpusConnection = Pick<Connection, "corpora" | "pickers" | "store" | "watch" | "close">;
