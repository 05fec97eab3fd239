import { type Remote, wrap } from "comlink";
import type { Choices, PickedFile, Shelf } from "../lib/cells/shelf.ts";
import { messageOf } from "../lib/core/errors.ts";
import { spawnWorker } from "../workers/spawn.ts";

/** What a page's worker exposes, so that corpus pickers can work with it. */
export interface Shelved {
  shelf: Shelf;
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

/** A page's line to its worker. That starts on first use, and again with the reader's files and choices if it dies. */
export class Connection<Api extends Shelved = Shelved> {
  /** What the worker's shelf holds. The pickers keep it true. */
  readonly corpora = new Map<string, { files: PickedFile[]; choices: Choices }>();
  private readonly url: string;
  private readonly options: ConnectionOptions<Api>;
  private current?: Line<Api>;

  /** `url` comes from importing the worker's module with `?worker&url`. */
  constructor(url: string, options: ConnectionOptions<Api> = {}) {
    this.url = url;
    this.options = options;
  }

  get isOpen(): boolean {
    return this.current !== undefined;
  }

  call<T>(call: (remote: Remote<Api>) => Promise<T>): Promise<T> {
    this.current ??= this.start();
    return Promise.race([this.current.ready.then(({ remote }) => call(remote)), this.current.death]);
  }

  shelf<T>(call: (shelf: Remote<Shelf>) => Promise<T>): Promise<T> {
    return this.call((remote) => call((remote as unknown as Remote<Shelved>).shelf));
  }

  /** Ends the worker whatever it is doing. Unanswered calls fail with an AbortError, and the next starts a new one. */
  close(): void {
    this.current?.end(new DOMException("Stopped.", "AbortError"));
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
    const { shelf } = remote as unknown as Remote<Shelved>;
    for (const [role, { files, choices }] of this.corpora) {
      await shelf.load(role, files, choices).catch((error: unknown) => {
        throw new Error(`Your files could not be read again. Forget them and choose them anew. ${messageOf(error)}`);
      });
    }
    return { remote };
  }
}

/** The part of any connection that a picker needs. */
export type ShelfConnection = Pick<Connection, "corpora" | "shelf" | "close">;
