// The stages that train, tag and count. Training sees a training and a development set, and never a test set.

import type { Stage } from "../../core/jobs.ts";
import type { Document } from "../../corpus/corpus.ts";
import { FEATURES_VERSION, type FeatureSet } from "../../features/families.ts";
import type { Lexicons } from "../../features/lexicons/lexicons.ts";
import type { WordVectors } from "../../features/lexicons/vectors.ts";
import { bilstm } from "../../models/bilstm/kind.ts";
import { BILSTM_VERSION, type BilstmModel, type BilstmSettings } from "../../models/bilstm/model.ts";
import { CRF_VERSION, type CrfSettings } from "../../models/crf/fit.ts";
import { crf } from "../../models/crf/kind.ts";
import type { CrfModel } from "../../models/crf/model.ts";
import { PENALTY_GRID } from "../../models/crf/refine.ts";
import { hasEntities } from "../../models/development.ts";
import type { ModelKind, ModelResources } from "../../models/kind.ts";
import type { ProgressEvent } from "../../models/progress.ts";
import { modelKind } from "../../models/registry.ts";
import type { TransformerModel } from "../../models/transformer/encoder.ts";
import type { Cuts } from "../../models/transformer/training/fine-tune.ts";
import { trainerOf } from "../../pipeline/train.ts";
import { countMatches } from "../../scoring/counts.ts";
import { countByCoverage } from "../../scoring/coverage.ts";
import type { LenientRule } from "../../scoring/matching.ts";
import { TOKENISER_VERSION } from "../../text/tokens.ts";
import { type Predictions, packPredictions, unpackPredictions } from "../predictions.ts";
import type { Match } from "../rows.ts";

/** What is kept of a training once its weights are gone. */
export interface TrainingReport {
  devF1: number | null;
  /** Iterations of the optimiser, or epochs run. */
  iterations: number;
  /** Of a refined CRF. */
  penalty?: number;
  /** Of a neural model. */
  backend?: string;
  /** Of a transformer. */
  cuts?: Cuts;
}

type StudyModel = CrfModel | BilstmModel | TransformerModel;

export interface Trained extends TrainingReport {
  /** Null when the training set held no entity, as a very small one may not. It then predicts nothing. */
  model: StudyModel | null;
}

interface TrainingInputs {
  train: Document[];
  dev: Document[];
  from?: Trained;
}

const UNTRAINED = { model: null, devF1: null, iterations: 0 };

/** Runs the same last step of training as `train` does. The set-up comes from the study's own jobs, which it shares. */
export async function fitted<Model extends StudyModel, Setup>(
  kind: ModelKind<Model, Setup>,
  setup: Setup,
  { train, dev, from }: TrainingInputs,
  progress: (fraction: number, loss?: number) => void,
  resources: ModelResources = {},
): Promise<Trained> {
  if (!hasEntities(train)) return from ?? UNTRAINED;
  // Only a transformer's steps are slow enough for a live curve.
  const onProgress = ({ fraction, point }: ProgressEvent): void => {
    if (fraction !== undefined) progress(fraction, point?.steps && point.loss);
  };
  const data = { train, dev, from: (from?.model ?? undefined) as Model | undefined };
  const { summary, ...fit } = await (await trainerOf(kind)).fit(setup, data, { resources, onProgress });
  return { ...fit, iterations: summary.iterations };
}

export const crfStage: Stage<{ features: FeatureSet; settings: CrfSettings }, TrainingInputs & Lexicons, Trained> = {
  name: "portability/crf",
  version: [1, CRF_VERSION, FEATURES_VERSION, TOKENISER_VERSION, ...PENALTY_GRID],
  run: (parameters, { train, dev, from, ...lexicons }, { progress }) =>
    fitted(crf, { ...parameters, lexicons }, { train, dev, from }, progress),
};

export const bilstmStage: Stage<
  { labels: string[]; seed: number; settings: BilstmSettings },
  TrainingInputs & { vectors: WordVectors },
  Trained
> = {
  name: "portability/bilstm",
  version: [1, BILSTM_VERSION, TOKENISER_VERSION],
  run: (parameters, { vectors, ...data }, { progress }) => fitted(bilstm, { ...parameters, vectors }, data, progress),
};

export const reportStage: Stage<null, { trained: Trained }, TrainingReport> = {
  name: "portability/report",
  version: [1],
  run: (_, { trained: { model, ...report } }) => report,
};

export const predictStage: Stage<{ labels: string[] }, { trained: Trained; documents: Document[] }, Predictions> = {
  name: "portability/predict",
  version: [1],
  async run({ labels }, { trained: { model }, documents }, { keys, memo }) {
    const trainer = model && (await trainerOf(modelKind(model.kind)));
    const tagger = memo("tagger", keys.trained, () => trainer?.predictor?.(model));
    return packPredictions(tagger?.tag(documents) ?? documents.map(() => []), labels);
  },
};

/** Each is [documents × labels × 3]. */
export type MatchCounts = Record<Match, Int32Array>;

export const matchStage: Stage<
  { rule: LenientRule },
  { documents: Document[]; predictions: Predictions },
  MatchCounts
> = {
  name: "portability/count",
  version: [1],
  run({ rule }, { documents, predictions }) {
    const [gold, predicted] = [documents.map(({ spans }) => spans), unpackPredictions(predictions)];
    return {
      strict: countMatches(gold, predicted, predictions.labels, "strict"),
      lenient: countMatches(gold, predicted, predictions.labels, rule),
    };
  },
};

export const coverageStage: Stage<
  null,
  { train: Document[]; documents: Document[]; predictions: Predictions },
  Int32Array
> = {
  name: "portability/coverage",
  version: [1],
  run: (_, { train, documents, predictions }) => countByCoverage(train, documents, unpackPredictions(predictions)),
};
