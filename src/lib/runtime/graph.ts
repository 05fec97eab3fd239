import { tally } from "../core/collections.ts";
import { type Input, type Job, parentsOf, withAncestors } from "../core/jobs.ts";
import { LIMITS } from "../core/limits.ts";
import type { Cache } from "./cache.ts";
import type { JobResult } from "./executor.ts";

/** What the running jobs may take together. The rest of the limit is for the corpus and the results. */
export const SHARED_BYTES = 0.7 * LIMITS.trainingBytes;

/** The state of one run: which jobs are waiting, which can start, and whose results are still needed. */
export class JobGraph {
  /** All that the run has to do. */
  readonly needed: readonly Job[];
  /** In plan order, with parents first. */
  private readonly waiting: Set<Job>;
  private readonly unfinished: Set<string>;
  /** For each job, how many of its dependants are unfinished. */
  private readonly dependants: Map<string, number>;
  private readonly outcomes = new Map<string, JobResult>();
  private readonly wanted: Set<string>;
  private readonly cache: Cache;

  constructor(jobs: readonly Job[], cache: Cache) {
    const needed = withAncestors(jobs, ({ key }) => {
      const outcome = this.outcomes.get(key) ?? cache.get(key);
      if (outcome) this.outcomes.set(key, outcome);
      return outcome !== undefined;
    });
    this.dependants = tally(needed.flatMap(parentsOf).map(({ key }) => key));
    this.cache = cache;
    this.wanted = new Set(jobs.map(({ key }) => key));
    this.waiting = new Set(needed);
    this.unfinished = new Set(needed.map(({ key }) => key));
    this.needed = needed;
  }

  get remaining(): number {
    return this.unfinished.size;
  }

  /** The first job in plan order that can start and needs at most `bytes`. It is no longer waiting. */
  take(bytes: number): Job | undefined {
    for (const candidate of this.waiting) {
      if (parentsOf(candidate).some(({ key }) => this.unfinished.has(key))) continue;
      // A job that does not fit holds back those after it, or small ones could keep it waiting to the end.
      if ((candidate.bytes ?? 0) > bytes) return undefined;
      this.waiting.delete(candidate);
      return candidate;
    }
    return undefined;
  }

  finish(job: Job, outcome: JobResult): void {
    this.cache.set(job.key, outcome, job.transient ?? false);
    this.outcomes.set(job.key, outcome);
    this.unfinished.delete(job.key);
    for (const { key } of parentsOf(job)) {
      const left = (this.dependants.get(key) ?? 0) - 1;
      this.dependants.set(key, left);
      if (!left && !this.wanted.has(key)) this.outcomes.delete(key);
    }
  }

  value<T>(input: Input<T>): T | undefined {
    return "value" in input ? input.value : (this.outcomes.get(input.key)?.value as T | undefined);
  }
}
