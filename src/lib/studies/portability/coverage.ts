import { type Job, job } from "../../core/jobs.ts";
import { mean } from "../../core/math.ts";
import { listed } from "../../core/wording.ts";
import { COVERAGE_GROUPS } from "../../scoring/coverage.ts";
import type { ResampledCounts } from "../../scoring/resampled.ts";
import { FINEST_BANDS, goldIn, groupColumns, PAPER_BANDS, scoreWithin } from "../bands.ts";
import { type WithInterval, withInterval } from "../rows.ts";
import { type Findings, notesOf, type Plan, rounded } from "../study.ts";
import { readingHints } from "./costs.ts";
import { coverageStage } from "./model-stages.ts";
import type { ModelFamily, TestSet } from "./models.ts";
import { permutedLabels } from "./robustness.ts";
import { type Scorer, scoredPlan } from "./scorer.ts";
import type { PortabilitySetup } from "./setup.ts";
import { allTrials, type Trial, testOf } from "./trials.ts";

export interface CoverageFindings extends Findings {
  /** `entities` are the gold ones in the group, as a mean over the runs. */
  rows: ({ family: ModelFamily; group: string; entities: number | null } & WithInterval<"f1" | "recall">)[];
}

const UNPERMUTED = "Labels with an empty permutation pool (see Table 4) keep their own strings, and are counted here.";

export function coverageJob(trial: Trial, set: TestSet): Job<Int32Array> {
  const { documents, predictions } = testOf(trial, set);
  const { input: train, characters } = trial.run.source.train;
  const hints = readingHints("Grouping entities by coverage", characters, 0.1);
  return job(coverageStage, null, { train, documents, predictions }, hints);
}

/** The counts by coverage group of those trials that have them yet. */
export function coverageCounts(scorer: Scorer, trials: readonly Trial[], set: TestSet): ResampledCounts[] {
  return trials.flatMap((trial) => {
    const counts = scorer.results.get(coverageJob(trial, set));
    return counts ? scorer.resample(testOf(trial, set), counts, COVERAGE_GROUPS.length) : [];
  });
}

/** Figure 3: each family's direct model, by how well its own training set covers an entity. */
export function planCoverage(setup: PortabilitySetup): Plan<CoverageFindings> {
  const { ecrTest, ecrSplitZero } = setup.settings;
  const trials = allTrials(setup, ["direct"]);
  const jobs = trials.map((trial) => coverageJob(trial, ecrTest));
  return scoredPlan(setup, trials, jobs, (scorer) => {
    const rows = setup.families.flatMap((family) => {
      const runs = coverageCounts(scorer, scorer.representatives(trials, family), ecrTest);
      return (runs.length ? (ecrSplitZero ? FINEST_BANDS : PAPER_BANDS) : []).map(([group, members]) => {
        const columns = groupColumns(members);
        const [f1, recall] = (["f1", "recall"] as const).map((metric) =>
          scorer.estimate(scorer.overRuns(runs.map((counts) => scoreWithin(counts, columns, metric)))),
        );
        const entities = rounded(mean(runs.map((counts) => goldIn(counts, columns, 0))));
        return { family, group, entities, ...withInterval("f1", f1), ...withInterval("recall", recall) };
      });
    });
    const empty = rows.filter((row) => row.family === rows[0].family && !row.entities).map(({ group }) => group);
    const notes = notesOf(
      empty.length &&
        `Empty, and so without a score: ${listed(empty)}. A ratio between 0 and 1 needs a string with two labels.`,
      ecrTest === "permuted" && permutedLabels(setup).length < setup.labels.length && UNPERMUTED,
      ...scorer.describeRepresentatives(trials, setup.families),
    );
    return { rows, notes };
  });
}
