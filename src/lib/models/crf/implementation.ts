import { resolveSettings } from "../../core/parameters.ts";
import { decimal } from "../../core/wording.ts";
import { labelsOf } from "../../corpus/corpus.ts";
import { characterCount } from "../../corpus/splits.ts";
import { type FeatureSet, featureSet, lexiconsNeeded, parseFamilies } from "../../features/families.ts";
import { isMadeFromVectors, LEXICON_DEFAULTS } from "../../features/lexicons/learn.ts";
import type { Lexicons } from "../../features/lexicons/lexicons.ts";
import { crfCost, lexiconCost, tokensIn } from "../costs.ts";
import { developmentF1, hasEntities } from "../development.ts";
import { modelFiles, readModelFile } from "../file.ts";
import type { ModelFolder } from "../folder.ts";
import type { Trainer, TrainingContext, TrainRequest } from "../kind.ts";
import { lexiconsFor } from "../lexicons.ts";
import type { ProgressEvent } from "../progress.ts";
import { type Tagger, taggerOf } from "../tagger.ts";
import { crfFromFile, crfToFile } from "./file.ts";
import type { CrfSettings } from "./fit.ts";
import { type CrfModel, trainCrf } from "./model.ts";
import { CRF_PARAMETERS } from "./options.ts";
import { PENALTY_GRID, refineCrf } from "./refine.ts";
import { crfTagger } from "./tagger.ts";

export interface CrfSetup {
  /** A model that is trained further keeps its own features and lexicons. */
  features: FeatureSet;
  lexicons: Lexicons;
  settings?: Partial<CrfSettings>;
  /** The L2 penalties to try when refining, in place of the usual grid. */
  penalties?: number[];
}

/** Text as repetitive as radiology reports needs this share of the memory that is estimated for any text. */
const REPETITIVE_SHARE = 0.3;
/** The iteration by which a CRF is usually half trained, for progress. */
const HALFWAY = 60;
/** By now the probabilities that matter for a threshold have all but settled. */
const QUICK_ITERATIONS = 20;
/** A word's weights are summed once in each group of documents, so the groups are large. */
export const CHARACTERS_AT_ONCE = 1_000_000;

const load = async (folder: ModelFolder): Promise<CrfModel> => crfFromFile(await readModelFile(folder), folder.path);

export async function tagger(folder: ModelFolder): Promise<Tagger> {
  return taggerOf(crfTagger(await load(folder)), CHARACTERS_AT_ONCE);
}

function featuresOf({ settings, from }: Pick<TrainRequest<CrfModel>, "settings" | "from">): FeatureSet {
  const { features, ...options } = resolveSettings(CRF_PARAMETERS, settings);
  return from?.features ?? featureSet(parseFamilies(features), options);
}

export function iterationEvent(step: number, loss: number, title = "Training loss"): ProgressEvent {
  const status = `Iteration ${step}, loss ${decimal(loss)}`;
  return { status, fraction: step / (step + HALFWAY), point: { title, unit: "Iteration", step, loss } };
}

export async function prepare(
  request: TrainRequest<CrfModel>,
  { onProgress }: Pick<TrainingContext, "onProgress">,
): Promise<CrfSetup> {
  const features = featuresOf(request);
  const { c1, c2 } = resolveSettings(CRF_PARAMETERS, request.settings);
  const lexicons =
    request.from?.lexicons ?? (await lexiconsFor(lexiconsNeeded(features.families), request, onProgress));
  return { features, lexicons, settings: { c1, c2 }, penalties: request.settings.c2 === undefined ? undefined : [c2] };
}

export const trainer: Trainer<CrfModel, CrfSetup> = {
  needsDevelopment: ({ from, settings }) => from !== undefined && settings.c2 === undefined,

  async cost(request) {
    const { train, dev, unlabelled, from } = request;
    const [trained, scored] = [characterCount(train), characterCount(dev)];
    const { families } = featuresOf(request);
    const kinds = from ? [] : lexiconsNeeded(families);
    const lexicons = (kinds.some(isMadeFromVectors) ? [...kinds, "vectors" as const] : kinds).map((kind) =>
      lexiconCost(kind, trained + characterCount(unlabelled), LEXICON_DEFAULTS),
    );
    const fit = crfCost(families, labelsOf(train).length, trained, scored);
    const fits = this.needsDevelopment(request) && hasEntities(dev) ? PENALTY_GRID.map(() => fit) : [fit];
    const packing = { seconds: 1e-5 * tokensIn(trained + scored) };
    const leastBytes = from ? fit.bytes : fit.bytes * REPETITIVE_SHARE;
    return { steps: [...lexicons, ...fits, packing], bytes: fit.bytes, leastBytes };
  },

  prepare,

  async fit({ features, lexicons, settings, penalties }, { train, dev, from }, { onProgress }) {
    onProgress({ status: "Computing features" });
    if (from) {
      return refineCrf(from, train, dev, {
        ...{ settings, penalties },
        onIteration(penalty, step, loss, { tried, of }) {
          const { fraction = 0, ...event } = iterationEvent(step, loss, `Loss with penalty ${penalty}`);
          onProgress({ ...event, fraction: (tried + fraction) / of });
        },
      });
    }
    const onIteration = (step: number, loss: number): unknown => onProgress(iterationEvent(step, loss));
    const { model, summary } = trainCrf(train, features, lexicons, { settings, onIteration });
    return { model, summary, devF1: hasEntities(dev) ? developmentF1(crfTagger(model), dev) : null };
  },

  quickSetup: (setup) => ({ ...setup, settings: { ...setup.settings, maxIterations: QUICK_ITERATIONS } }),
  save: (model) => modelFiles(crfToFile(model)),
  load: (folder) => load(folder).then((model) => ({ model, labels: model.weights.labels })),
  predictor: crfTagger,
};
