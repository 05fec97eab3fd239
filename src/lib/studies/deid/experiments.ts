// Which models the de-identification study trains, on which reports, as jobs.
import { range } from "../../core/collections.ts";
import { type Job, job } from "../../core/jobs.ts";
import { Random } from "../../core/random.ts";
import { groupShuffleSplit } from "../../corpus/splits.ts";
import { type FamilyCode, type FeatureSet, featureSet, M4, M10 } from "../../features/families.ts";
import { CRF_DEFAULTS } from "../../models/crf/fit.ts";
import type { DeidSetup, Group } from "./setup.ts";
import { countStage, type FoldCounts, foldJob } from "./stages.ts";

/** WS with the "word in WS" setting turned the other way, which the ranking shows beside the ten. */
export const OTHER_WS = "WS*";
export type ModelName = FamilyCode | typeof OTHER_WS | "M4" | "M10";
/** One of the study's own models, or any set of families. */
export type FeatureChoice = ModelName | FamilyCode[];

const TEST_SHARE = 0.25;
const SMALLEST_TRAINING_SET = 25;

/** A model trained on some documents of a group and scored on others. */
export interface FoldTrial {
  job: Job<FoldCounts>;
  /** The test documents' positions in the whole corpus. */
  rows: number[];
}

export interface CrossValidation {
  group: Group;
  model: ModelName;
  trials: FoldTrial[];
}

export interface CurvePoint {
  group: Group;
  size: number;
  /** One for each disjoint training set, all with the same test set. */
  trials: FoldTrial[];
}

export function modelName(model: FeatureChoice): string {
  return Array.isArray(model) ? model.join("+") : model;
}

function featuresOf({ settings }: DeidSetup, model: FeatureChoice): FeatureSet {
  if (Array.isArray(model)) return featureSet(model, settings);
  if (model === OTHER_WS) return featureSet(["WS"], { ...settings, shapeWithWord: !settings.shapeWithWord });
  return featureSet(model === "M4" ? M4 : model === "M10" ? M10 : [model], settings);
}

export function trial(
  setup: DeidSetup,
  group: Group,
  model: FeatureChoice,
  train: number[],
  test: number[],
  title: string,
): FoldTrial {
  const { labels, settings } = setup;
  const { documents } = group;
  const subject = `${modelName(model)} on ${group.name}`;
  const parameters = {
    features: featuresOf(setup, model),
    settings: { ...CRF_DEFAULTS, c1: settings.c1, c2: settings.c2 },
    labels,
    train: Int32Array.from(train),
    test: Int32Array.from(test),
    strictIob2: settings.strictIob2 || undefined,
  };
  const predictions = foldJob(parameters, documents, setup.lexiconsFor(group, test), `${subject}, ${title}`);
  const hints = { title: `Scoring ${subject}`, seconds: 3e-5 * test.length, bytes: predictions.bytes };
  return {
    job: job(countStage, { test: parameters.test, rule: settings.match }, { documents, predictions }, hints),
    rows: test.map((position) => group.rows[position]),
  };
}

/** A trial for each of a group's folds, trained on the others. */
export function foldTrials(setup: DeidSetup, group: Group, model: FeatureChoice): FoldTrial[] {
  return group.folds.map((test, fold) => {
    const train = group.folds.flatMap((others) => (others === test ? [] : others)).sort((a, b) => a - b);
    return trial(setup, group, model, train, test, `fold ${fold + 1}`);
  });
}

function crossValidations(setup: DeidSetup, groups: readonly Group[], models: readonly ModelName[]): CrossValidation[] {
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
  const [pool, test] = groupShuffleSplit(group.units, [1 - TEST_SHARE, TEST_SHARE], random);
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

export function jobsOf(experiments: readonly { trials: readonly FoldTrial[] }[]): Job<FoldCounts>[] {
  return experiments.flatMap(({ trials }) => trials.map((each) => each.job));
}
