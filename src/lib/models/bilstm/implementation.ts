import { resolveSettings } from "../../core/parameters.ts";
import { characterCount } from "../../corpus/splits.ts";
import { LEXICON_DEFAULTS } from "../../features/lexicons/learn.ts";
import type { WordVectors } from "../../features/lexicons/vectors.ts";
import { lexiconCost, tokensIn } from "../costs.ts";
import { modelFiles, readModelFile } from "../file.ts";
import type { ModelFolder } from "../folder.ts";
import type { Trainer } from "../kind.ts";
import { givenVectors, lexiconsFor } from "../lexicons.ts";
import { type Tagger, taggerOf } from "../tagger.ts";
import { bilstmTime } from "./costs.ts";
import { bilstmFromFile, bilstmToFile } from "./file.ts";
import { BILSTM_DEFAULTS, type BilstmModel, type BilstmSettings } from "./model.ts";
import { BILSTM_PARAMETERS } from "./options.ts";
import { bilstmTagger } from "./tagger.ts";
import { bilstmMemory, trainBilstm } from "./train.ts";

export interface BilstmSetup {
  seed: number;
  /** A model that is trained further has its own. */
  vectors?: WordVectors;
  /** By default, those of the training documents. */
  labels?: string[];
  settings: Partial<BilstmSettings>;
}

const load = async (folder: ModelFolder): Promise<BilstmModel> =>
  bilstmFromFile(await readModelFile(folder), folder.path);

export async function tagger(folder: ModelFolder): Promise<Tagger> {
  return taggerOf(bilstmTagger(await load(folder)));
}

export const trainer: Trainer<BilstmModel, BilstmSetup> = {
  needsDevelopment: () => true,

  async cost(request) {
    const { train, unlabelled, settings, from } = request;
    const given = await givenVectors(request);
    const [trained, read] = [characterCount(train), characterCount(train) + characterCount(unlabelled)];
    const words = (from?.vocabulary ?? given?.words ?? []).length + 10 * Math.sqrt(tokensIn(read));
    const dimensions = from?.weights.embeddings.columns ?? given?.dimensions ?? LEXICON_DEFAULTS.dimensions;
    const learning = from || given ? [] : [lexiconCost("vectors", read, LEXICON_DEFAULTS)];
    return {
      steps: [...learning, bilstmTime(trained, resolveSettings(BILSTM_PARAMETERS, settings).epochs, dimensions)],
      bytes: bilstmMemory(tokensIn(trained), words, dimensions),
    };
  },

  async prepare(request, { onProgress }) {
    const { vectors } = await lexiconsFor(request.from ? [] : ["vectors"], request, onProgress);
    const { epochs } = resolveSettings(BILSTM_PARAMETERS, request.settings);
    return { seed: request.seed, vectors, settings: { maxEpochs: epochs } };
  },

  async fit(setup, data, { onProgress }) {
    const { maxEpochs: steps = BILSTM_DEFAULTS.maxEpochs } = setup.settings;
    const announce = (done: number): unknown =>
      onProgress({ status: `Epoch ${Math.min(done + 1, steps)} of at most ${steps}`, fraction: done / steps });
    const onEpoch = (step: number, loss: number): void => {
      onProgress({ point: { title: "Training loss", unit: "Epoch", step, steps, loss } });
      announce(step);
    };
    announce(0);
    const trained = trainBilstm({ ...setup, ...data, onEpoch });
    onProgress({ fact: ["Back end", trained.backend] });
    return trained;
  },

  save: (model) => modelFiles(bilstmToFile(model)),
  load: (folder) => load(folder).then((model) => ({ model, labels: model.labels })),
  predictor: bilstmTagger,
};
