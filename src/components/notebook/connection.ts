import { proxy, type Remote } from "comlink";
import type { Coordinator } from "../../lib/cells/coordinator.ts";
import type { Extra } from "../../lib/cells/extras.ts";
import type { EvidenceFiles } from "../../lib/cells/open-evidence.ts";
import type { Records } from "../../lib/cells/records.ts";
import { Connection as WorkerConnection } from "../connection.ts";

/** One worker a core, up to this many: more would not fit in memory. */
const MOST_WORKERS = 8;

/** A notebook's line to its coordinating worker, which also gets the reader's vectors, terms and encoders again if it dies. */
export class NotebookConnection extends WorkerConnection<Coordinator> {
  private readonly extras = new Map<string, Extra>();
  /** What the worker works on, unless that is the reader's files. */
  evidence?: EvidenceFiles;
  private keeping?: Parameters<Coordinator["keepJobs"]>;

  constructor(study: string, url?: string) {
    super(url, {
      open: async (remote) => {
        await remote.open(study, Math.min(navigator.hardwareConcurrency || 2, MOST_WORKERS));
        if (this.keeping) await remote.keepJobs(...this.keeping);
        for (const [role, extra] of this.extras) await remote.useExtra(role, extra);
        await remote.useEvidence(this.evidence);
      },
      remedy: "The results on this page are kept: try again, with the quick preset if it recurs.",
    });
  }

  records<T>(call: (records: Remote<Records>) => Promise<T>): Promise<T> {
    return this.call((remote) => call(remote.records as unknown as Remote<Records>));
  }

  async useExtra(role: string, extra: Extra | undefined): Promise<void> {
    await this.call((remote) => remote.useExtra(role, extra));
    if (extra) this.extras.set(role, extra);
    else this.extras.delete(role);
  }

  async useEvidence(files: EvidenceFiles | undefined): Promise<void> {
    await this.call((remote) => remote.useEvidence(files));
    this.evidence = files;
  }

  /** The worker need not hear of the end: it lets go of a database when that is deleted. */
  keepJobs(database: string | undefined, onFailure: (error: unknown) => void): void {
    const keeping: NotebookConnection["keeping"] = database === undefined ? undefined : [database, proxy(onFailure)];
    this.keeping = keeping;
    if (keeping && this.isOpen) this.call((remote) => remote.keepJobs(...keeping)).catch(onFailure);
  }

  releaseJobs(): void {
    if (this.isOpen) this.call((remote) => remote.releaseJobs()).catch(() => undefined);
  }
}
