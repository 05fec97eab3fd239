// The jobs that train each kind of model, with the settings that `train` has by default.

import { type Job, type JobHints, job, type Resource } from "../../core/jobs.ts";
import { thousands } from "../../core/wording.ts";
import type { Document } from "../../corpus/corpus.ts";
import { characterCount } from "../../corpus/splits.ts";
import { featureSet, M4 } from "../../features/families.ts";
import { LEXICON_DEFAULTS } from "../../features/lexicons/learn.ts";
import { bilstmTime } from "../../models/bilstm/costs.ts";
import { BILSTM_DEFAULTS } from "../../models/bilstm/model.ts";
import { bilstmMemory } from "../../models/bilstm/train.ts";
import { crfCost, tokensIn } from "../../models/costs.ts";
import { CRF_DEFAULTS } from "../../models/crf/fit.ts";
import { fineTuningCost, transformerTaggingCost } from "../../models/transformer/costs.ts";
import { TRANSFORMER_DEFAULTS } from "../../models/transformer/training/settings.ts";
import type { EncoderSource } from "../encoders.ts";
import { taggingCost } from "../portability/costs.ts";
import { bilstmStage, crfStage, predictStage, type Trained } from "../portability/model-stages.ts";
import type { ModelFamily } from "../portability/models.ts";
import { TRANSFORMER_STAGES } from "../portability/transformer-stages.ts";
import type { LexiconInputs } from "../stages/lexicon.ts";

export interface TrainingInputs {
  train: Resource<Document[]>;
  dev: Resource<Document[]>;
  lexicons: LexiconInputs;
}

export interface PlanOptions {
  labels: string[];
  seed: number;
  isQuick: boolean;
  encoder: EncoderSource;
}

interface ModelPlan {
  train(inputs: TrainingInputs, options: PlanOptions, hints: Pick<JobHints, "title" | "transient">): Job<Trained>;
  tagStage: typeof predictStage;
  taggingCost(characters: number, options: PlanOptions): Omit<JobHints, "title">;
  /** What qualifies its results. */
  caveat?(options: PlanOptions): string | false;
}

const QUICK = { maxEpochs: 4, tokenBudget: 50_000, devBudget: 3000 };

export const MODEL_PLANS: Record<ModelFamily, ModelPlan> = {
  crf: {
    train({ train, dev, lexicons: { clusters } }, { labels }, hints) {
      const { seconds, bytes } = crfCost(M4, labels.length, characterCount(train.value), characterCount(dev.value));
      const parameters = { features: featureSet(M4), settings: CRF_DEFAULTS };
      // A model that stands by itself also holds the names of its attributes.
      return job(crfStage, parameters, { train, dev, clusters }, { ...hints, seconds, bytes: 2 * bytes });
    },
    tagStage: predictStage,
    taggingCost: (characters) => taggingCost("crf-m4", characters),
  },
  bilstm: {
    train({ train, dev, lexicons: { vectors } }, { labels, seed, isQuick }, hints) {
      const [characters, { dimensions }] = [characterCount(train.value), LEXICON_DEFAULTS];
      const { maxEpochs } = isQuick ? QUICK : BILSTM_DEFAULTS;
      const bytes = bilstmMemory(tokensIn(characters), 10 * Math.sqrt(tokensIn(characters)), dimensions);
      const cost = { ...bilstmTime(characters, maxEpochs, dimensions), bytes };
      const parameters = { labels, seed, settings: { ...BILSTM_DEFAULTS, maxEpochs } };
      return job(bilstmStage, parameters, { train, dev, vectors }, { ...hints, ...cost });
    },
    tagStage: predictStage,
    taggingCost: (characters) => taggingCost("bilstm-skipgram", characters),
    caveat: ({ isQuick }) => isQuick && `The BiLSTM-CRF trains for at most ${QUICK.maxEpochs} epochs.`,
  },
  transformer: {
    train({ train, dev }, { labels, seed, isQuick, encoder }, hints) {
      const { tokenBudget, devBudget } = isQuick ? QUICK : TRANSFORMER_DEFAULTS;
      const cost = fineTuningCost(encoder, characterCount(train.value), tokenBudget ?? Infinity);
      const parameters = { labels, seed, settings: { ...TRANSFORMER_DEFAULTS, tokenBudget, devBudget } };
      const inputs = { train, dev, pretrained: encoder.input };
      return job(TRANSFORMER_STAGES.fineTune, parameters, inputs, { ...hints, ...cost });
    },
    tagStage: TRANSFORMER_STAGES.tag,
    taggingCost: (characters, { encoder }) => transformerTaggingCost(encoder, characters),
    caveat: ({ isQuick, encoder }) =>
      `The transformer is ${encoder.title}, fine-tuned${isQuick ? ` on at most ${thousands(QUICK.tokenBudget)} word pieces` : ""}.`,
  },
};
