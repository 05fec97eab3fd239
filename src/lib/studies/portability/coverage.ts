import { type Job, job } from "../../core/jobs.ts";
import { mean } from "../../core/math.ts";
import { listed } from "../../core/wording.ts";
import type { Metric } from "../../scoring/counts.ts";
import { COVERAGE_GROUPS, type CoverageGroup } from "../../scoring/coverage.ts";
import type { ResampledCounts } from "../../scoring/resampled.ts";
import type { Statistic } from "../../stats/bootstrap.ts";
import { type Findings, type Plan, rounded } from "../study.ts";
import { readingCost } from "./costs.ts";
import { coverageStage } from "./model-stages.ts";
import type { ModelFamily, TestSet } from "./models.ts";
import { permutedLabels } from "./robustness.ts";
import { type Scorer, scoredPlan } from "./scorer.ts";
import type { PortabilitySetup } from "./setup.ts";
import { allTrials, type Trial, testOf } from "./trials.ts";

export interface CoverageFindings extends Findings {
  rows: {
    family: ModelFamily;
    group: string;
    /** Gold entities in the group, as a mean over the runs. */
    entities: number | null;
    f1: number | null;
    f1_low: number | null;
    f1_high: number | null;
    recall: number | null;
    recall_low: number | null;
    recall_high: number | null;
  }[];
}

type Bands = [name: string, groups: CoverageGroup[]][];

const UPPER: Bands = [
  ["[0.33, 0.67)", ["middle"]],
  ["[0.67, 1)", ["high"]],
  ["exactly 1", ["full"]],
];
const BANDS: Bands = [["[0, 0.33)", ["unseen", "other label", "low"]], ...UPPER];
const SPLIT_BANDS: Bands = [
  ["0, unseen", ["unseen"]],
  ["0, other label", ["other label"]],
  ["(0, 0.33)", ["low"]],
  ...UPPER,
];

/** The groups of each band, by its name. */
export const BAND_GROUPS = Object.fromEntries([...BANDS, ...SPLIT_BANDS]);

const UNPERMUTED = "Labels with an empty permutation pool (see Table 4) keep their own strings, and are counted here.";

export function coverageJob(trial: Trial, set: TestSet): Job<Int32Array> {
  const { documents, predictions } = testOf(trial, set);
  const { input: train, characters } = trial.run.source.train;
  const hints = { title: "Grouping entities by coverage", ...readingCost(characters, 0.1) };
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
      return (runs.length ? (ecrSplitZero ? SPLIT_BANDS : BANDS) : []).map(([group, members]) => {
        const columns = members.map((member) => COVERAGE_GROUPS.indexOf(member));
        const [f1, recall] = (["f1", "recall"] as const).map((metric) =>
          scorer.estimate(scorer.overRuns(runs.map((counts) => scoreWithin(counts, columns, metric)))),
        );
        return {
          family,
          group,
          entities: rounded(mean(runs.map((counts) => goldIn(counts, columns, 0)))),
          f1: f1.value,
          f1_low: f1.low,
          f1_high: f1.high,
          recall: recall.value,
          recall_low: recall.low,
          recall_high: recall.high,
        };
      });
    });
    const empty = rows.filter((row) => row.family === rows[0].family && !row.entities).map(({ group }) => group);
    const notes = [
      ...(empty.length
        ? [`Empty, and so without a score: ${listed(empty)}. A ratio between 0 and 1 needs a string with two labels.`]
        : []),
      ...(ecrTest === "permuted" && permutedLabels(setup).length < setup.labels.length ? [UNPERMUTED] : []),
      ...scorer.describeRepresentatives(trials, setup.families),
    ];
    return { rows, notes };
  });
}

export function goldIn(counts: ResampledCounts, columns: number[], replicate: number): number {
  const { tp, fn } = counts.pooled(replicate, columns);
  return tp + fn;
}

/** A group with false positives and no gold entity is empty, not wrong. */
export function scoreWithin(counts: ResampledCounts, columns: number[], metric: Metric): Statistic {
  const score = counts.micro(metric, columns);
  return (replicate) => (goldIn(counts, columns, replicate) ? score(replicate) : null);
}
