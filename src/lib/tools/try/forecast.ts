import { sum } from "../../core/math.ts";
import { duration } from "../../core/wording.ts";
import { labelsOf } from "../../corpus/corpus.ts";
import { characterCount } from "../../corpus/splits.ts";
import { lexiconsNeeded, parseFamilies } from "../../features/families.ts";
import { isMadeFromVectors, LEXICON_DEFAULTS } from "../../features/lexicons/learn.ts";
import type { LexiconKind } from "../../features/lexicons/lexicons.ts";
import { bilstmTime } from "../../models/bilstm/costs.ts";
import { BILSTM_DEFAULTS } from "../../models/bilstm/index.ts";
import { crfCost, lexiconCost, type Time, tokensIn } from "../../models/costs.ts";
import { hasEntities } from "../../models/development.ts";
import { PENALTY_GRID } from "../../models/refine.ts";
import type { Model } from "../../models/store.ts";
import { fineTuningCost, maskedLmCost, transformerTaggingCost } from "../../models/transformer/costs.ts";
import type { Encoder } from "../../models/transformer/encoder.ts";
import { type DeviceSpeed, secondsOn } from "../../runtime/device.ts";
import type { News, TrainingJob } from "./job.ts";

/** The steps of training a CRF or a BiLSTM-CRF, up to its score on the development set. */
export function smallSteps({ family, settings, train, dev, unlabelled }: TrainingJob, from?: Model): Time[] {
  const [trained, scored] = [characterCount(train), characterCount(dev)];
  const learn = (kinds: LexiconKind[]): Time[] =>
    from ? [] : kinds.map((kind) => lexiconCost(kind, trained + characterCount(unlabelled), LEXICON_DEFAULTS));
  if (family === "bilstm") {
    const dimensions = from?.kind === "bilstm" ? from.weights.embeddings.columns : LEXICON_DEFAULTS.dimensions;
    return [...learn(["vectors"]), bilstmTime(trained, settings.epochs || BILSTM_DEFAULTS.maxEpochs, dimensions)];
  }
  const families = from?.kind === "crf" ? from.features.families : parseFamilies(settings.features);
  const kinds = lexiconsNeeded(families);
  const fit = crfCost(families, labelsOf(train).length, trained, scored);
  return [
    ...learn(kinds.some(isMadeFromVectors) ? [...kinds, "vectors"] : kinds),
    ...(from && hasEntities(dev) ? PENALTY_GRID.map(() => fit) : [fit]),
    // Naming the attributes, packing the model and opening it again.
    { seconds: 1e-5 * tokensIn(trained + scored) },
  ];
}

export function transformerSteps(job: TrainingJob, { config, vocabulary }: Encoder): Time[] {
  const { settings, train, dev, unlabelled, from } = job;
  const [shape, budget] = [{ config, pieces: vocabulary.length }, settings.tokenBudget || Infinity];
  const text = characterCount(train) + characterCount(unlabelled);
  return [
    ...(settings.maskedLm && !from ? [maskedLmCost(shape, text, budget)] : []),
    fineTuningCost(shape, characterCount(train), budget, settings.epochs || undefined),
    transformerTaggingCost(shape, characterCount(dev)),
    // Packing the weights, and starting ONNX Runtime on them.
    { seconds: 3 },
  ];
}

/** A transformer may yet go to WebGPU, which is not timed for this. */
export function timeNews(steps: Time[], device: DeviceSpeed): News {
  const seconds = sum(steps.map((step) => secondsOn(device, step)));
  return { fact: ["Time", `about ${duration(seconds)} on this device's processor`] };
}
