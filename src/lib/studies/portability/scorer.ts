import { distinct, getOrCreate, tally } from "../../core/collections.ts";
import { finished, type Job, type Results } from "../../core/jobs.ts";
import { counted, listed } from "../../core/wording.ts";
import { documentBootstrap, ResampledCounts } from "../../scoring/resampled.ts";
import { Bootstrap, type Statistic } from "../../stats/bootstrap.ts";
import { type EstimateRow, estimateRow, type Match } from "../rows.ts";
import { type Findings, type Plan, rounded } from "../study.ts";
import { describeTransformers } from "./encoders.ts";
import { microMeasure } from "./measures.ts";
import {
  hasLocal,
  MODEL_FAMILIES,
  type ModelFamily,
  type Strategy,
  type TestSet,
  VARIANTS,
  type VariantId,
  variantDetail,
} from "./models.ts";
import type { PortabilitySetup } from "./setup.ts";
import { type PerSite, perSite } from "./sites.ts";
import { jobsOf, type Test, type Trial, testOf } from "./trials.ts";

export type F1Estimate = { f1: number | null; low: number | null; high: number | null };

/** Turns finished trials into scores under one bootstrap of each site, so that all comparisons are paired. */
export class Scorer {
  private readonly labels: number;
  private readonly settings: PortabilitySetup["settings"];
  /** Each site's bootstrap is over the documents that some run tests on; `rows` gives their places in it. */
  private readonly sites: PerSite<{ bootstrap: Bootstrap; rows: Map<number, number> }>;
  private readonly known = new Map<string, ResampledCounts>();

  constructor(
    { sites, runs, labels, settings }: PortabilitySetup,
    readonly results: Results,
  ) {
    this.labels = labels.length;
    this.settings = settings;
    this.sites = perSite((role) => {
      const tested = distinct(runs.flatMap((run) => run[role].test.positions));
      const documents = tested.map((position) => sites[role].documents[position]);
      const seed = 2 * settings.seed + Number(role === "target");
      // Partial results are redrawn often, so they go without intervals.
      const bootstrap = results.complete
        ? documentBootstrap(documents, seed)
        : new Bootstrap(tested.map(String), seed, 0);
      return { bootstrap, rows: new Map(tested.map((position, row) => [position, row])) };
    });
  }

  /** The trials whose jobs are all done. */
  finished(trials: readonly Trial[]): Trial[] {
    return trials.filter((each) => jobsOf([each]).every((job) => this.results.get(job) !== undefined));
  }

  /** `counts` is [the test's documents × columns × 3]. */
  resample({ role, positions }: Test, counts: Int32Array, columns: number): ResampledCounts {
    const { bootstrap, rows } = this.sites[role];
    const places = positions.map((position) => rows.get(position) ?? 0);
    return new ResampledCounts(bootstrap, places, counts, columns);
  }

  /** Of a finished trial. */
  counts(trial: Trial, set: TestSet, match: Match = "strict"): ResampledCounts {
    const test = testOf(trial, set);
    const key = `${test.counts.key} ${test.role} ${match}`;
    return getOrCreate(this.known, key, () =>
      this.resample(test, finished(this.results, test.counts)[match], this.labels),
    );
  }

  /** A measure's mean over the runs of some finished trials. */
  mean(trials: readonly Trial[], set: TestSet, measure = microMeasure(), match: Match = "strict"): Statistic {
    return this.overRuns(trials.map((each) => measure.of(this.counts(each, set, match))));
  }

  overRuns(statistics: readonly Statistic[]): Statistic {
    return this.sites.source.bootstrap.overRuns(statistics);
  }

  estimate(statistic: Statistic, withInterval = true): EstimateRow {
    if (withInterval) return estimateRow(this.sites.source.bootstrap.estimate(statistic));
    return { value: rounded(statistic(0)), low: null, high: null };
  }

  estimateF1(statistic: Statistic, withInterval = true): F1Estimate {
    const { value, ...interval } = this.estimate(statistic, withInterval);
    return { f1: value, ...interval };
  }

  /**
   * In each run, the trial of the family's variant whose direct model does best on the source's development set. The
   * choice is made run by run, because one run's development documents are another's test documents.
   */
  representatives(trials: readonly Trial[], family: ModelFamily, strategy: Strategy = "direct"): Trial[] {
    const own = trials.filter(({ variant }) => VARIANTS[variant].family === family);
    return distinct(own.map(({ run }) => run)).flatMap((run) => {
      const inRun = own.filter((each) => each.run === run);
      if (this.finished(inRun).length < inRun.length) return [];
      const devF1 = ({ report }: Trial): number => finished(this.results, report).devF1 ?? 0;
      const [best] = inRun.filter((each) => each.strategy === "direct").sort((a, b) => devF1(b) - devF1(a));
      const candidates = inRun.filter((each) => each.strategy === strategy);
      return strategy === "local" && !hasLocal(best.variant, this.settings)
        ? candidates
        : candidates.filter(({ variant }) => variant === best.variant);
    });
  }

  describeRepresentatives(trials: readonly Trial[], families: readonly ModelFamily[]): string[] {
    const choices = families.flatMap((family) => {
      const chosen = [...tally<VariantId>(this.representatives(trials, family).map(({ variant }) => variant))];
      const named = chosen.map(([id, runs]) => `${variantDetail(id)} in ${counted(runs, "run")}`);
      return named.length ? `${MODEL_FAMILIES[family]}: ${listed(named)}.` : [];
    });
    const lead = "In each run, a family is represented by its best variant on the source's development set.";
    return choices.length ? [[lead, ...choices].join(" ")] : [];
  }
}

/** The plan of an exhibit that scores `trials`. `more` are further jobs that it needs. */
export function scoredPlan<F extends Findings>(
  setup: PortabilitySetup,
  trials: readonly Trial[],
  more: readonly Job[],
  reduce: (scorer: Scorer) => F,
): Plan<F> {
  return {
    jobs: [...jobsOf(trials), ...more],
    reduce(results) {
      const findings = reduce(new Scorer(setup, results));
      if (trials.some(({ variant }) => VARIANTS[variant].recipe)) findings.notes.push(describeTransformers(setup));
      return findings;
    },
    backend(results) {
      const neural = distinct(trials.flatMap(({ report }) => results.get(report)?.backend ?? []));
      const tests = trials.flatMap((each) => each.tests);
      const taggers = distinct(tests.flatMap(({ predictions }) => results.get(predictions)?.taggedBy ?? []));
      const tagging = taggers.length ? `; transformers' test sets tagged by ${listed(taggers)}` : "";
      return neural.length ? `WebAssembly SIMD; neural models on ${listed(neural)}${tagging}` : undefined;
    },
  };
}
