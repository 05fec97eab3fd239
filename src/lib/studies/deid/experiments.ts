import { range } from "../../core/collections.ts";
import { allResults, type Job, job, type Results } from "../../core/jobs.ts";
import { sum } from "../../core/math.ts";
import { Random } from "../../core/random.ts";
import { deal } from "../../corpus/splits.ts";
import { type FamilyCode, type FeatureSet, featureSet, lexiconsNeeded, M4, M10 } from "../../features/families.ts";
import { CRF_DEFAULTS } from "../../models/crf/fit.ts";
import type { Leaks } from "../../scoring/leaks.ts";
import { documentBootstrap, ResampledCounts } from "../../scoring/resampled.ts";
import { Bootstrap } from "../../stats/bootstrap.ts";
import { crfCost } from "../costs.ts";
import { pickLexicons } from "../stages/lexicon.ts";
import type { DeidSetup, Group } from "./setup.ts";
import { countStage, type FoldCounts, foldStage } from "./stages.ts";

/** WS with the "word in WS" setting turned the other way, which the ranking shows beside the ten. */
export const OTHER_WS = "WS*";
export type ModelName = FamilyCode | typeof OTHER_WS | "M4" | "M10";
/** One of the study's own models, or any set of families. */
export type Model = ModelName | FamilyCode[];

const TEST_SHARE = 0.25;
const SMALLEST_TRAINING_SET = 25;

/** A model trained on some documents of a group and scored on others. */
export interface Trial {
  job: Job<FoldCounts>;
  /** The test documents' positions in the whole corpus. */
  rows: number[];
}

export interface CrossValidation {
  group: Group;
  model: ModelName;
  trials: Trial[];
}

export interface CurvePoint {
  group: Group;
  size: number;
  /** One for each disjoint training set, all with the same test set. */
  trials: Trial[];
}

export function modelName(model: Model): string {
  return Array.isArray(model) ? model.join("+") : model;
}

function featuresOf({ settings }: DeidSetup, model: Model): FeatureSet {
  if (Array.isArray(model)) return featureSet(model, settings);
  if (model === OTHER_WS) return featureSet(["WS"], { ...settings, shapeWithWord: !settings.shapeWithWord });
  return featureSet(model === "M4" ? M4 : model === "M10" ? M10 : [model], settings);
}

export function trial(
  setup: DeidSetup,
  group: Group,
  model: Model,
  train: number[],
  test: number[],
  title: string,
): Trial {
  const { labels, settings } = setup;
  const { documents } = group;
  const features = featuresOf(setup, model);
  const subject = `${modelName(model)} on ${group.name}`;
  const characters = (positions: number[]): number => sum(positions.map((i) => documents.value[i].text.length));
  const tested = Int32Array.from(test);
  const predictions = job(
    foldStage,
    {
      features,
      settings: { ...CRF_DEFAULTS, c1: settings.c1, c2: settings.c2 },
      labels,
      train: Int32Array.from(train),
      test: tested,
      strictIob2: settings.strictIob2 || undefined,
    },
    { documents, ...pickLexicons(setup.lexiconsFor(group, test), lexiconsNeeded(features.families)) },
    {
      title: `${subject}, ${title}`,
      ...crfCost(features.families, labels.length, characters(train), characters(test)),
    },
  );
  const hints = { title: `Scoring ${subject}`, seconds: 3e-5 * test.length, bytes: predictions.bytes };
  return {
    job: job(countStage, { test: tested, rule: settings.match }, { documents, predictions }, hints),
    rows: test.map((position) => group.rows[position]),
  };
}

/** A trial for each of a group's folds, trained on the others. */
export function foldTrials(setup: DeidSetup, group: Group, model: Model): Trial[] {
  return group.folds.map((test, fold) => {
    const train = group.folds.flatMap((others) => (others === test ? [] : others)).sort((a, b) => a - b);
    return trial(setup, group, model, train, test, `fold ${fold + 1}`);
  });
}

export function crossValidations(
  setup: DeidSetup,
  groups: readonly Group[],
  models: readonly ModelName[],
): CrossValidation[] {
  return groups.flatMap((group) => models.map((model) => ({ group, model, trials: foldTrials(setup, group, model) })));
}

export function singleFamilies(setup: DeidSetup): CrossValidation[] {
  return crossValidations(setup, setup.groups, [...M10, OTHER_WS]);
}

export function combinedModels(setup: DeidSetup): CrossValidation[] {
  return crossValidations(setup, setup.groupsAndAll, ["M4", "M10"]);
}

/** A group's shuffled training pool and its test set, and the training sizes: 25, 50, 100, ... and the whole pool. */
export function holdOut({ settings }: DeidSetup, group: Group): { pool: number[]; test: number[]; sizes: number[] } {
  const random = new Random(settings.seed, "learning curve", group.name);
  const [pool, test] = deal(group.units, [1 - TEST_SHARE, TEST_SHARE], random);
  const sizes: number[] = [];
  for (let size = SMALLEST_TRAINING_SET; size < pool.length; size *= 2) sizes.push(size);
  return { pool: random.shuffled(pool), test, sizes: [...sizes, pool.length] };
}

export function learningCurves(setup: DeidSetup): CurvePoint[] {
  return setup.groups.flatMap((group) => {
    const { pool, test, sizes } = holdOut(setup, group);
    return sizes.map((size) => ({
      group,
      size,
      trials: range(Math.floor(pool.length / size)).map((set) => {
        const train = pool.slice(set * size, (set + 1) * size).sort((a, b) => a - b);
        return trial(setup, group, "M4", train, test, `${size} reports, set ${set + 1}`);
      }),
    }));
  });
}

export function jobsOf(experiments: readonly { trials: Trial[] }[]): Job<FoldCounts>[] {
  return experiments.flatMap(({ trials }) => trials.map((each) => each.job));
}

export interface Pooled {
  counts: ResampledCounts;
  leaks: Leaks;
}

/** Turns finished trials into counts under one bootstrap of the whole corpus, so that all comparisons are paired. */
export class Scorer {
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
  pool(trials: readonly Trial[]): Pooled | undefined {
    const parts = allResults(this.results, jobsOf([{ trials: [...trials] }]));
    if (!parts) return undefined;
    const rows = trials.flatMap((each) => each.rows);
    const counts = new Int32Array(rows.length * this.labels * 3);
    const leaks = { tokens: 0, coveredTokens: 0, documents: 0, leakingDocuments: 0 };
    for (const part of parts) {
      counts.set(part.counts, leaks.documents * this.labels * 3);
      for (const field of Object.keys(leaks) as (keyof Leaks)[]) leaks[field] += part.leaks[field];
    }
    return { counts: new ResampledCounts(this.bootstrap, rows, counts, this.labels), leaks };
  }

  /** One model's counts, summed over the groups in which it was cross-validated. */
  poolModel(experiments: readonly CrossValidation[], model: ModelName, group?: Group): Pooled | undefined {
    const chosen = experiments.filter((each) => each.model === model && (!group || each.group === group));
    return this.pool(chosen.flatMap(({ trials }) => trials));
  }
}
