// The stages that train, tag and count. Training sees a training and a development set, and never a test set.

import type { Stage } from "../../core/jobs.ts";
import type { Document } from "../../corpus/corpus.ts";
import { FEATURES_VERSION, type FeatureSet } from "../../features/families.ts";
import type { Lexicons } from "../../features/lexicons/lexicons.ts";
import type { WordVectors } from "../../features/lexicons/vectors.ts";
import { BILSTM_VERSION, type BilstmSettings, bilstmTagger, trainBilstm } from "../../models/bilstm/index.ts";
import { CRF_VERSION, type CrfSettings } from "../../models/crf/fit.ts";
import { crfTagger, trainCrf } from "../../models/crf/model.ts";
import { developmentF1, hasEntities } from "../../models/development.ts";
import { PENALTY_GRID, refineCrf } from "../../models/refine.ts";
import type { Model } from "../../models/store.ts";
import type { TransformerModel } from "../../models/transformer/encoder.ts";
import type { Cuts } from "../../models/transformer/training/index.ts";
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

export interface Trained extends TrainingReport {
  /** Null when the training set held no entity, as a very small one may not. It then predicts nothing. */
  model: Model | TransformerModel | null;
}

interface TrainingInputs {
  train: Document[];
  dev: Document[];
  from?: Trained;
}

export const UNTRAINED = { model: null, devF1: null, iterations: 0 };
/** The iteration by which a CRF is usually half trained, for progress. */
const HALFWAY = 60;

export const crfStage: Stage<{ features: FeatureSet; settings: CrfSettings }, TrainingInputs & Lexicons, Trained> = {
  name: "portability/crf",
  version: [1, CRF_VERSION, FEATURES_VERSION, TOKENISER_VERSION, ...PENALTY_GRID],
  run({ features, settings }, { train, dev, from, ...lexicons }, { progress }) {
    if (!hasEntities(train)) return from ?? UNTRAINED;
    const share = (iteration: number): number => iteration / (iteration + HALFWAY);
    if (from?.model?.kind === "crf") {
      const { model, summary, penalty, devF1 } = refineCrf(from.model, train, dev, {
        settings,
        onIteration: (c2, iteration) =>
          progress((Math.max(0, PENALTY_GRID.indexOf(c2)) + share(iteration)) / PENALTY_GRID.length),
      });
      return { model, devF1, penalty, iterations: summary.iterations };
    }
    const onIteration = (iteration: number): void => progress(share(iteration));
    const { model, summary } = trainCrf(train, features, lexicons, { settings, onIteration });
    return { model, devF1: developmentF1(crfTagger(model), dev), iterations: summary.iterations };
  },
};

export const bilstmStage: Stage<
  { labels: string[]; seed: number; settings: BilstmSettings },
  TrainingInputs & { vectors: WordVectors },
  Trained
> = {
  name: "portability/bilstm",
  version: [1, BILSTM_VERSION, TOKENISER_VERSION],
  run(parameters, { from, ...data }, { progress }) {
    if (!hasEntities(data.train)) return from ?? UNTRAINED;
    const { model, summary, devF1, backend } = trainBilstm({
      ...parameters,
      ...data,
      from: from?.model?.kind === "bilstm" ? from.model : undefined,
      onEpoch: (epoch) => progress(epoch / parameters.settings.maxEpochs),
    });
    return { model, devF1, backend, iterations: summary.iterations };
  },
};

export const reportStage: Stage<null, { trained: Trained }, TrainingReport> = {
  name: "portability/report",
  version: [1],
  run: (_, { trained: { model, ...report } }) => report,
};

export const predictStage: Stage<{ labels: string[] }, { trained: Trained; documents: Document[] }, Predictions> = {
  name: "portability/predict",
  version: [1],
  run({ labels }, { trained: { model }, documents }, { keys, memo }) {
    const tagger = memo("tagger", keys.trained, () => {
      if (model?.kind === "crf") return crfTagger(model);
      return model?.kind === "bilstm" ? bilstmTagger(model) : undefined;
    });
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
