import { type Input, type Job, job } from "../../core/jobs.ts";
import { Random } from "../../core/random.ts";
import type { Document } from "../../corpus/corpus.ts";
import { featureSet, lexiconsNeeded } from "../../features/families.ts";
import { BILSTM_DEFAULTS } from "../../models/bilstm/model.ts";
import { CRF_DEFAULTS } from "../../models/crf/fit.ts";
import { fineTuningCost, transformerTaggingCost } from "../../models/transformer/costs.ts";
import { TRANSFORMER_DEFAULTS } from "../../models/transformer/training/settings.ts";
import type { Predictions } from "../predictions.ts";
import { permuteStage } from "./corpus-stages.ts";
import { readingHints, taggingCost, trainingCost } from "./costs.ts";
import { pretrained, sourceOf } from "./encoders.ts";
import {
  bilstmStage,
  crfStage,
  type MatchCounts,
  matchStage,
  predictStage,
  reportStage,
  type Trained,
  type TrainingReport,
} from "./model-stages.ts";
import {
  hasLocal,
  type SiteRole,
  type Strategy,
  TEST_SETS,
  type TestSet,
  VARIANTS,
  type VariantId,
  variantsOf,
} from "./models.ts";
import type { PairedRun, PortabilitySetup } from "./setup.ts";
import type { SitePart } from "./sites.ts";
import { TRANSFORMER_STAGES } from "./transformer-stages.ts";

/** One model on one test set. */
export interface Test {
  set: TestSet;
  /** The site whose documents these are, and their positions there. */
  role: SiteRole;
  positions: number[];
  documents: Input<Document[]>;
  predictions: Job<Predictions>;
  counts: Job<MatchCounts>;
}

/** One trained model, with all that is asked of it before its weights are dropped. */
export interface Trial {
  variant: VariantId;
  strategy: Strategy;
  run: PairedRun;
  model: Job<Trained>;
  report: Job<TrainingReport>;
  tests: Test[];
}

function modelJob(setup: PortabilitySetup, run: PairedRun, variant: VariantId, strategy: Strategy): Job<Trained> {
  const { labels, lexicons, sizes, settings } = setup;
  const { name, vectors = "skipgram", recipe, features: families } = VARIANTS[variant];
  const role = strategy === "direct" ? "source" : "target";
  const { train, dev } = run[role];
  const from = strategy === "refined" ? modelJob(setup, run, variant, "direct") : undefined;
  const data = { train: train.input, dev: dev.input, from };
  const named = { title: `${name}, ${strategy}, run ${run.index + 1}`, transient: true };
  const seed = new Random(settings.seed, "run", run.index).uint32();
  if (recipe) {
    const { finePieces, devPieces: devBudget, emptyRatio } = sizes.transformer;
    const tokenBudget = finePieces[role];
    return job(
      TRANSFORMER_STAGES.fineTune,
      { labels, seed, settings: { ...TRANSFORMER_DEFAULTS, tokenBudget, devBudget, emptyRatio } },
      { ...data, pretrained: pretrained(setup, recipe, strategy === "local" ? "target" : "source") },
      { ...named, ...fineTuningCost(sourceOf(setup, recipe), train.characters, tokenBudget) },
    );
  }
  const hints = { ...named, ...trainingCost(setup, variant, train.characters, from !== undefined) };
  if (!families) {
    const parameters = { labels, seed, settings: { ...BILSTM_DEFAULTS, maxEpochs: sizes.maxEpochs } };
    return job(bilstmStage, parameters, { ...data, vectors: lexicons.fitted(vectors, run) }, hints);
  }
  // A CRF takes no seed, so on one split the jobs of all runs are one job.
  const features = featureSet(families);
  const lexicon = lexiconsNeeded(families).includes("clusters")
    ? { clusters: lexicons.clusters(run) }
    : { vectors: lexicons[vectors] };
  const fit = { ...CRF_DEFAULTS, tolerance: sizes.tolerance };
  return job(crfStage, { features, settings: fit }, { ...data, ...lexicon }, hints);
}

export function testPart({ settings, strings }: PortabilitySetup, run: PairedRun, set: TestSet): SitePart {
  if (set !== "permuted") return run[set].test;
  const { test } = run.source;
  const hints = { ...readingHints(`Permuting entities, run ${run.index + 1}`, test.characters), transient: true };
  const inputs = { documents: test.input, pools: strings };
  return { ...test, input: job(permuteStage, { seed: settings.seed, run: run.index }, inputs, hints) };
}

/** A direct model is by default tested on every set, whichever exhibit asks first, so that it is trained only once. */
export function trial(
  setup: PortabilitySetup,
  run: PairedRun,
  variant: VariantId,
  strategy: Strategy,
  sets: readonly TestSet[] = strategy === "direct" ? TEST_SETS : ["target"],
): Trial {
  const model = modelJob(setup, run, variant, strategy);
  const { recipe } = VARIANTS[variant];
  const tests = sets.map((set): Test => {
    const { positions, characters, input: documents } = testPart(setup, run, set);
    const title = `${model.title}, on the ${set} test set`;
    const [stage, cost] = recipe
      ? [TRANSFORMER_STAGES.tag, transformerTaggingCost(sourceOf(setup, recipe), characters)]
      : [predictStage, taggingCost(variant, characters)];
    const predictions = job(stage, { labels: setup.labels }, { trained: model, documents }, { title, ...cost });
    const hints = readingHints(title, characters, 0.1);
    const counts = job(matchStage, { rule: setup.settings.lenient }, { documents, predictions }, hints);
    return { set, role: set === "target" ? "target" : "source", positions, documents, predictions, counts };
  });
  const report = job(reportStage, null, { trained: model }, { title: model.title, seconds: 0.01 });
  return { variant, strategy, run, model, report, tests };
}

/** Every chosen model under these strategies, run by run, so that each is dropped soon after it is trained. */
export function allTrials(
  setup: PortabilitySetup,
  strategies: readonly Strategy[],
  families = setup.families,
): Trial[] {
  return setup.runs.flatMap((run) =>
    variantsOf(families, setup.settings).flatMap((variant) =>
      strategies.flatMap((each) =>
        each !== "local" || hasLocal(variant, setup.settings) ? trial(setup, run, variant, each) : [],
      ),
    ),
  );
}

export function jobsOf(trials: readonly Trial[]): Job[] {
  return trials.flatMap(({ report, tests }) => [
    report,
    ...tests.flatMap(({ predictions, counts }) => [predictions, counts]),
  ]);
}

export function testOf({ tests }: Trial, set: TestSet): Test {
  const test = tests.find((each) => each.set === set);
  if (!test) throw new Error(`The model was not tested on the ${set} set.`);
  return test;
}

export function select(trials: readonly Trial[], variant: VariantId, strategy: Strategy): Trial[] {
  return trials.filter((each) => each.variant === variant && each.strategy === strategy);
}

/** Whether all the runs have one and the same model, as a CRF does with given splits. */
export function ranOnce(trials: readonly Trial[]): boolean {
  return trials.every(({ model }) => model.key === trials[0].model.key);
}
