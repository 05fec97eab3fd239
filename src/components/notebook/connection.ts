import type { Coordinator } from "../../lib/cells/coordinator.ts";
import type { PickedFile } from "../../lib/cells/shelf.ts";
import coordinator from "../../workers/coordinator.ts?worker&url";
import { Connection as WorkerConnection } from "../connection.ts";

/** One worker a core, up to this many: more would not fit in memory. */
const MOST_WORKERS = 8;

export const WORKERS = Math.min(navigator.hardwareConcurrency || 2, MOST_WORKERS);

/** A notebook's line to its coordinating worker, which also gets the reader's word vectors again if it dies. */
export class Connection extends WorkerConnection<Coordinator> {
  readonly vectors = new Map<string, PickedFile>();

  constructor(study: string) {
    super(coordinator, {
      open: async (remote) => {
        await remote.open(study, WORKERS);
        for (const [role, file] of this.vectors) await remote.useVectors(role, file);
      },
      remedy: "The results on this page are kept: try again, with the quick preset if it recurs.",
    });
  }
}
