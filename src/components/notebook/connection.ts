import { type Remote, wrap } from "comlink";
import type { Coordinator, PickedFile } from "../../lib/cells/coordinator.ts";
import type { LabelMap } from "../../lib/corpus/labels.ts";
import coordinator from "../../workers/coordinator.ts?worker&url";
import { spawnWorker } from "../../workers/spawn.ts";

/** One worker a core, up to this many: more would not fit in memory. */
const MOST_WORKERS = 8;

export const WORKERS = Math.min(navigator.hardwareConcurrency || 2, MOST_WORKERS);

type Call<T> = (coordinator: Remote<Coordinator>) => Promise<T>;

/** The page's line to its coordinating worker. That starts on first use, and again with the reader's files if it dies. */
export class Connection {
  readonly corpora = new Map<string, { files: PickedFile[]; map: LabelMap }>();
  readonly vectors = new Map<string, PickedFile>();
  private readonly study: string;
  private current?: { ready: Promise<{ remote: Remote<Coordinator> }>; death: Promise<never> };

  constructor(study: string) {
    this.study = study;
  }

  get isOpen(): boolean {
    return this.current !== undefined;
  }

  call<T>(call: Call<T>): Promise<T> {
    this.current ??= this.start();
    return Promise.race([this.current.ready.then(({ remote }) => call(remote)), this.current.death]);
  }

  private start(): NonNullable<Connection["current"]> {
    const thread = spawnWorker(coordinator);
    const remote = wrap<Coordinator>(thread.endpoint);
    const death = new Promise<never>((_, reject) => {
      thread.onDeath((reason) => {
        thread.terminate();
        this.current = undefined;
        reject(
          new Error(
            `A worker stopped (${reason}). The results on this page are kept: try again, with the quick preset if it recurs.`,
          ),
        );
      });
    });
    const restore = async (): Promise<{ remote: Remote<Coordinator> }> => {
      await remote.open(this.study, WORKERS);
      for (const [role, { files, map }] of this.corpora) {
        await remote.loadCorpus(role, files);
        await remote.mapLabels(role, map);
      }
      for (const [role, file] of this.vectors) await remote.useVectors(role, file);
      return { remote };
    };
    return { ready: restore(), death };
  }
}
