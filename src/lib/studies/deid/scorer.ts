import { allResults, type Results } from "../../core/jobs.ts";
import type { Leaks } from "../../scoring/leaks.ts";
import { documentBootstrap, ResampledCounts } from "../../scoring/resampled.ts";
import { Bootstrap } from "../../stats/bootstrap.ts";
import { addLeaks } from "../leaks.ts";
import { type Change, changeOf, MICRO, type ScoreRow, scoreRows } from "../rows.ts";
import type { Findings, Plan } from "../study.ts";
import { type CrossValidation, type FoldTrial, jobsOf, type ModelName } from "./experiments.ts";
import type { DeidSetup, Group } from "./setup.ts";

interface Pooled {
  counts: ResampledCounts;
  leaks: Leaks;
}

/** Turns finished trials into counts under one bootstrap of the whole corpus, so that all comparisons are paired. */
export class FoldScorer {
  readonly bootstrap: Bootstrap;

  constructor(
    private readonly setup: DeidSetup,
    private readonly results: Results,
  ) {
    const { all, settings } = setup;
    // Partial results are redrawn often, so they go without intervals.
    this.bootstrap = results.complete
      ? documentBootstrap(all.documents.value, settings.seed)
      : new Bootstrap(all.rows.map(String), settings.seed, 0);
  }

  /** The trials' counts together, or undefined while any is unfinished. `only` keeps the counts of some rows alone. */
  pool(trials: readonly FoldTrial[], only?: Set<number>): Pooled | undefined {
    const parts = allResults(this.results, jobsOf([{ trials }]));
    if (!parts) return undefined;
    const labels = this.setup.labels.length;
    const rows = trials.flatMap((each) => each.rows);
    const width = labels * 3;
    const counts = new Int32Array(rows.length * width);
    let at = 0;
    for (const part of parts) {
      counts.set(part.counts, at);
      at += part.counts.length;
    }
    if (only) for (const [i, row] of rows.entries()) if (!only.has(row)) counts.fill(0, i * width, (i + 1) * width);
    const leaks = addLeaks(parts.map((part) => part.leaks));
    return { counts: new ResampledCounts(this.bootstrap, rows, counts, labels), leaks };
  }

  /** The scores of each label and of all together, after the columns of `key`. There are none while it is unfinished. */
  scores<Key>(key: Key, pooled: Pooled | undefined): (Key & ScoreRow)[] {
    return pooled ? scoreRows(this.bootstrap, pooled.counts, this.setup.labels).map((row) => ({ ...key, ...row })) : [];
  }

  /** One model's F1 less another's on the same reports, for each label and for all together. */
  changes({ counts: to }: Pooled, { counts: from }: Pooled): ({ label: string } & Change)[] {
    return [
      ...this.setup.labels.map((label, i) => ({ label, ...changeOf(this.bootstrap, to.label(i), from.label(i)) })),
      { label: MICRO, ...changeOf(this.bootstrap, to.micro(), from.micro()) },
    ];
  }

  /** One model's counts, summed over the groups in which it was cross-validated. */
  poolModel(experiments: readonly CrossValidation[], model: ModelName, group?: Group): Pooled | undefined {
    const chosen = experiments.filter((each) => each.model === model && (!group || each.group === group));
    return this.pool(chosen.flatMap(({ trials }) => trials));
  }
}

/** The plan of an exhibit that scores the trials of these experiments. */
export function foldPlan<F extends Findings>(
  setup: DeidSetup,
  experiments: readonly { trials: readonly FoldTrial[] }[],
  reduce: (scorer: FoldScorer, results: Results) => F,
): Plan<F> {
  return { jobs: jobsOf(experiments), reduce: (results) => reduce(new FoldScorer(setup, results), results) };
}
