import { decimal } from "../lib/core/wording.ts";
import { type Corpus, labelsOf } from "../lib/corpus/corpus.ts";
import { characterCount } from "../lib/corpus/splits.ts";
import { parseFamilies } from "../lib/features/families.ts";
import { learnLexicons } from "../lib/features/lexicons/learn.ts";
import { BILSTM_DEFAULTS, type BilstmModel, bilstmMemory, trainBilstm } from "../lib/models/bilstm/index.ts";
import { crfCost, tokensIn } from "../lib/models/costs.ts";
import { type CrfModel, trainCrf } from "../lib/models/crf/model.ts";
import type { Development } from "../lib/models/development.ts";
import { refineCrf } from "../lib/models/refine.ts";
import { type Model, saveModel, taggerOf } from "../lib/models/store.ts";
import type { TrainingSummary } from "../lib/models/tagger.ts";
import { checkMemory } from "../lib/runtime/graph.ts";
import { status } from "../platform/node/log.ts";
import { save } from "../platform/node/output.ts";
import { chosenFeatures, type FeatureFlags, givenVectors } from "./features.ts";
import type { Tag } from "./tagging.ts";

/** Text as repetitive as radiology reports needs this share of the memory that is estimated for any text. */
const REPETITIVE_SHARE = 0.3;

export interface Options extends FeatureFlags {
  c1: number;
  c2: number;
  epochs?: number;
}

interface Trained {
  model: Model;
  summary: TrainingSummary;
  /** Of a refined CRF. */
  penalty?: number;
}

export interface Outcome extends Omit<Trained, "model"> {
  save(path: string): Promise<void>;
  tag: Tag;
}

export function asFile({ model, ...rest }: Trained): Outcome {
  return {
    ...rest,
    save: (path) => save(path, saveModel(model)),
    tag: async (documents) => taggerOf(model).tag(documents),
  };
}

export async function newCrf(corpus: Corpus, options: Options): Promise<Trained> {
  const { documents } = corpus;
  const { bytes } = crfCost(parseFamilies(options.features), labelsOf(documents).length, characterCount(documents));
  // Training checks again once it has the features. This only spares the wait for a corpus that cannot fit.
  checkMemory({ title: "Training", seconds: 0, bytes: bytes * REPETITIVE_SHARE });
  const { features, lexicons } = await chosenFeatures(corpus, options);
  return trainCrf(documents, features, lexicons, {
    settings: { c1: options.c1, c2: options.c2 },
    onIteration: (iteration, loss) => status(`Iteration ${iteration}, loss ${decimal(loss)}`),
  });
}

export function refinedCrf(
  from: CrfModel,
  { train, dev }: Development,
  { c1, c2 }: Options,
  choosesByDev: boolean,
): Trained {
  checkMemory({ title: "Training", ...crfCost(from.features.families, labelsOf(train).length, characterCount(train)) });
  return refineCrf(from, train, dev, {
    penalties: choosesByDev ? undefined : [c2],
    settings: { c1 },
    onIteration: (penalty, iteration, loss) =>
      status(`Penalty ${penalty}, iteration ${iteration}, loss ${decimal(loss)}`),
  });
}

export async function bilstm(
  corpus: Corpus,
  { train, dev }: Development,
  options: Options,
  from?: BilstmModel,
): Promise<Trained> {
  const { seed, epochs = BILSTM_DEFAULTS.maxEpochs } = options;
  const given = from ? undefined : await givenVectors(corpus, options);
  const tokens = tokensIn(characterCount(train));
  const words = (from?.vocabulary ?? given?.words ?? []).length + 10 * Math.sqrt(tokens);
  const dimensions = from?.weights.embeddings.columns ?? given?.dimensions;
  checkMemory({ title: "Training", seconds: 0, bytes: bilstmMemory(tokens, words, dimensions) });
  if (!from) status("Learning word vectors");
  const { vectors } = learnLexicons(from ? [] : ["vectors"], [...corpus.documents, ...corpus.unlabelled], {
    seed,
    vectors: given,
  });
  const onEpoch = (epoch: number, loss: number): void => status(`Epoch ${epoch}, loss ${decimal(loss)}`);
  return trainBilstm({ train, dev, vectors, from, seed, settings: { maxEpochs: epochs }, onEpoch });
}
