import { proxyMarker } from "comlink";
import type { Job } from "../core/jobs.ts";
import type { Settings } from "../core/parameters.ts";
import { MemoryCache } from "../runtime/cache.ts";
import { Pool, type Progress } from "../runtime/pool.ts";
import type { ThreadFactory } from "../runtime/worker.ts";
import type { Exhibit } from "./exhibit.ts";
import { secondsFor } from "./notebook-runner.ts";
import type { OpenNotebook } from "./open-notebook.ts";
import { Presentation } from "./present.ts";
import { compareRuns, comparisonHtml, comparisonMarkdown } from "./records/compare.ts";
import { checkSize, type LoadedRun, readRun } from "./records/read.ts";
import { reportHtml } from "./records/report.ts";
import { judge, type Verification } from "./records/verdict.ts";
import { ownExhibits, type Prospect, Verifier } from "./records/verifier.ts";
import { PROGRESS_INTERVAL, throttled } from "./throttle.ts";

export interface ReplayProspect {
  /** Those that can be run on the page's inputs. */
  exhibits: Exhibit[];
  refusals: Verification[];
  /** On this device. */
  seconds: number;
}

/** Reads, verifies, compares and reports run records for a notebook page. It holds nothing between calls. */
export class Records {
  readonly [proxyMarker] = true as const;
  private readonly open: () => OpenNotebook;
  private readonly spawn: ThreadFactory;
  private running?: AbortController;

  constructor(open: () => OpenNotebook, spawn: ThreadFactory) {
    this.open = open;
    this.spawn = spawn;
  }

  async read(content: Blob, name: string): Promise<LoadedRun> {
    checkSize(content.size, name);
    return readRun(await content.text(), name, this.open().notebook.study.id);
  }

  async prospect(exhibit: Exhibit): Promise<Prospect> {
    await this.open().calibrate?.();
    return this.verifier.prospect(exhibit, true);
  }

  /** Runs every job anew, on workers and a cache of its own. Gives nothing if it was stopped. */
  async verify(
    exhibit: Exhibit,
    isSpot: boolean,
    listener: (progress: Progress) => void,
  ): Promise<Verification | undefined> {
    this.running = new AbortController();
    const { signal } = this.running;
    const shared = this.open().pool;
    shared.close();
    const pool = new Pool(this.spawn, shared.size, new MemoryCache());
    pool.device = shared.device;
    const report = throttled(PROGRESS_INTERVAL);
    const onProgress = (progress: Progress): void => report(() => listener(progress));
    try {
      return await this.verifier.verify(exhibit, isSpot, { pool, signal, onProgress });
    } catch (error) {
      if (!signal.aborted) throw error;
    } finally {
      pool.close();
    }
  }

  stop(): void {
    this.running?.abort();
  }

  /** Checks the corpus of each exhibit that a replay would run. */
  async replayProspect(all: Exhibit[]): Promise<ReplayProspect> {
    const { pool, calibrate } = this.open();
    await calibrate?.();
    const [exhibits, refusals, jobs]: [Exhibit[], Verification[], Job[][]] = [[], [], []];
    for (const exhibit of ownExhibits(all)) {
      const planned = await this.verifier.plan(exhibit, "all");
      if (planned.refusal) refusals.push(planned.refusal);
      else {
        exhibits.push(exhibit);
        jobs.push(planned.jobs);
      }
    }
    return { exhibits, refusals, seconds: secondsFor(jobs, pool) };
  }

  judge(recorded: Exhibit, computed: Exhibit): Verification {
    return judge(this.open().notebook, recorded, computed);
  }

  compare(a: Exhibit[], b: Exhibit[]): { html: string; markdown: string } {
    const comparisons = compareRuns(this.open().notebook, a, b);
    return { html: comparisonHtml(comparisons), markdown: comparisonMarkdown(comparisons) };
  }

  report(exhibits: Exhibit[], settings: Settings): string {
    const { notebook } = this.open();
    return reportHtml(
      notebook,
      exhibits.map((exhibit) => new Presentation(notebook, exhibit, false, settings)),
    );
  }

  private get verifier(): Verifier {
    const { notebook, runner } = this.open();
    return new Verifier(notebook, runner);
  }
}
