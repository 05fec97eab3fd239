import { allResults, type Results } from "../../core/jobs.ts";
import type { Leaks } from "../../scoring/leaks.ts";
import { documentBootstrap, ResampledCounts } from "../../scoring/resampled.ts";
import { Bootstrap } from "../../stats/bootstrap.ts";
import { addLeaks } from "../leaks.ts";
import { type CrossValidation, type FoldTrial, jobsOf, type ModelName } from "./experiments.ts";
import type { DeidSetup, Group } from "./setup.ts";

interface Pooled {
  counts: ResampledCounts;
  leaks: Leaks;
}

/** Turns finished trials into counts under one bootstrap of the whole corpus, so that all comparisons are paired. */
export class FoldScorer {
  readonly bootstrap: Bootstrap;
  private readonly labels: number;
  private readonly results: Results;

  constructor({ all, labels, settings }: DeidSetup, results: Results) {
    // Partial results are redrawn often, so they go without intervals.
    this.bootstrap = results.complete
      ? documentBootstrap(all.documents.value, settings.seed)
      : new Bootstrap(all.rows.map(String), settings.seed, 0);
    this.labels = labels.length;
    this.results = results;
  }

  /** The trials' counts together, or undefined while any is unfinished. */
  pool(trials: readonly FoldTrial[]): Pooled | undefined {
    const parts = allResults(this.results, jobsOf([{ trials }]));
    if (!parts) return undefined;
    const rows = trials.flatMap((each) => each.rows);
    const counts = new Int32Array(rows.length * this.labels * 3);
    let at = 0;
    for (const part of parts) {
      counts.set(part.counts, at);
      at += part.counts.length;
    }
    const leaks = addLeaks(parts.map((part) => part.leaks));
    return { counts: new ResampledCounts(this.bootstrap, rows, counts, this.labels), leaks };
  }

  /** One model's counts, summed over the groups in which it was cross-validated. */
  poolModel(experiments: readonly CrossValidation[], model: ModelName, group?: Group): Pooled | undefined {
    const chosen = experiments.filter((each) => each.model === model && (!group || each.group === group));
    return this.pool(chosen.flatMap(({ trials }) => trials));
  }
}
