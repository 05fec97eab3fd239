// The stages that adapt an encoder, fine-tune it and tag with it.
import { RADIOLOGY_VERSION, radiologyPool } from "../../../../synthetic-data/radiology/index.ts";
import { InputError } from "../../core/errors.ts";
import type { Stage } from "../../core/jobs.ts";
import { Random } from "../../core/random.ts";
import type { Document } from "../../corpus/corpus.ts";
import type { Encoder, EncoderConfig, TransformerModel } from "../../models/transformer/encoder.ts";
import { transformer } from "../../models/transformer/kind.ts";
import { continueMaskedLm, type MaskedLmResult } from "../../models/transformer/training/masked-lm.ts";
import {
  type MaskedLmSettings,
  TRANSFORMER_VERSION,
  type TransformerSettings,
} from "../../models/transformer/training/settings.ts";
import { type BackendFactory, wasmBackend } from "../../models/transformer/training/stage.ts";
import { transformerTagger } from "../../models/transformer/training/tagger.ts";
import {
  extendVocabulary,
  frequentMissingWords,
  missingTerms,
  type WordSplit,
} from "../../models/transformer/training/vocabulary.ts";
import type { Segmentable } from "../../text/sentences.ts";
import type { Span } from "../../text/spans.ts";
import { TOKENISER_VERSION } from "../../text/tokens.ts";
import { type Predictions, packPredictions } from "../predictions.ts";
import { textOnly } from "../stages/lexicon.ts";
import { fitted, type Trained } from "./model-stages.ts";

/** What a device offers to transformers. None of it changes a result by more than rounding. */
export interface Platform {
  backend(config: EncoderConfig): Promise<BackendFactory>;
  /** `key` is the model's, so that what was set up for it can be used again. */
  tag(model: TransformerModel, key: string, documents: Document[]): Promise<{ spans: Span[][]; taggedBy: string }>;
}

export const OWN_KERNELS: Platform = {
  backend: async () => wasmBackend,
  tag: async (model, _, documents) => ({ spans: transformerTagger(model).tag(documents), taggedBy: "our own kernels" }),
};

/** An encoder, with what its last stage of adaptation did. */
export interface Adapted extends Partial<Pick<MaskedLmResult, "heldOut" | "cuts" | "backend">> {
  encoder?: Encoder;
  splits?: WordSplit[];
}

interface Adaptation {
  /** The most words to add: those of `terms` if there are any, and else the most frequent of the text. */
  words: number;
  seed: number;
  settings: MaskedLmSettings;
}

function weightsOf({ encoder }: Adapted): Encoder {
  if (encoder) return encoder;
  throw new InputError("The pretrained encoder has not been loaded.", "Load one, or leave out the transformer.");
}

/** One text in this many is held out of masked-LM training, to measure it. */
const HELD_OUT = 20;
const VERSION = [1, TRANSFORMER_VERSION, TOKENISER_VERSION];

interface TransformerStages {
  adapt: Stage<Adaptation, { from: Adapted; text: Segmentable[]; terms?: readonly string[] }, Adapted>;
  fineTune: Stage<
    { labels: string[]; seed: number; settings: TransformerSettings },
    { pretrained?: Adapted; from?: Trained; train: Document[]; dev: Document[] },
    Trained
  >;
  tag: Stage<{ labels: string[] }, { trained: Trained; documents: Document[] }, Predictions>;
}

export function transformerStages(platform: Platform): TransformerStages {
  return {
    adapt: {
      name: "portability/adapt",
      version: VERSION,
      async run({ words, seed, settings }, { from, text, terms }, { progress }) {
        const base = weightsOf(from);
        const shuffled = new Random(seed, "held-out").shuffled(text.filter((each) => each.text.trim()));
        const heldOut = shuffled.splice(0, Math.floor(shuffled.length / HELD_OUT));
        const added = terms
          ? missingTerms(base, terms, words)
          : frequentMissingWords(base, words ? shuffled : [], words);
        const { encoder, splits } = extendVocabulary(base, added);
        if (!shuffled.length) return { encoder, splits };
        const { steps, newHead, ...trained } = await continueMaskedLm({
          ...{ encoder, text: shuffled, heldOut, seed, settings },
          backend: await platform.backend(encoder.config),
          onStep: ({ step, steps, loss }) => progress(step / steps, loss),
        });
        return { ...trained, splits };
      },
    },
    fineTune: {
      name: "portability/fine-tune",
      version: VERSION,
      run(parameters, { pretrained = {}, ...data }, { progress }) {
        const encoder = (data.from?.model as TransformerModel | undefined)?.encoder ?? weightsOf(pretrained);
        return fitted(transformer, { ...parameters, encoder }, data, progress, { backend: platform.backend });
      },
    },
    tag: {
      name: "portability/tag",
      version: VERSION,
      async run({ labels }, { trained: { model }, documents }, { keys }) {
        const none = documents.map(() => []);
        if (!model) return packPredictions(none, labels);
        const { spans, taggedBy } = await platform.tag(model as TransformerModel, keys.trained, documents);
        return { ...packPredictions(spans, labels), taggedBy };
      },
    },
  };
}

/** These plan the jobs, and run them wherever a worker has no other platform. */
export const TRANSFORMER_STAGES = transformerStages(OWN_KERNELS);

/** Clinical text that is not oncology. */
export const radiologyStage: Stage<{ seed: number; reports: number }, Record<string, never>, Segmentable[]> = {
  name: "portability/radiology",
  version: [1, RADIOLOGY_VERSION],
  run: (parameters) => textOnly(radiologyPool(parameters)),
};

/** What is kept of an adaptation. `found` counts the added words that each site's labelled text holds. */
interface AdaptationReport extends Omit<Adapted, "encoder"> {
  found: { source: number; target: number };
}

export const adaptationReportStage: Stage<
  null,
  { base: Adapted; adapted: Adapted; source: Document[]; target: Document[] },
  AdaptationReport
> = {
  name: "portability/adaptation-report",
  version: [1, TOKENISER_VERSION],
  run(_, { base, adapted: { encoder, ...report }, source, target }) {
    const foundIn = (documents: Document[]): number => {
      const words = new Set(frequentMissingWords(weightsOf(base), documents, Infinity));
      return (report.splits ?? []).filter(({ word }) => words.has(word)).length;
    };
    return { ...report, found: { source: foundIn(source), target: foundIn(target) } };
  },
};
