import { distinct } from "../../../core/collections.ts";
import { log, sum } from "../../../core/math.ts";
import type { Random } from "../../../core/random.ts";
import { extendedTransitions } from "../../tensor/transitions.ts";
import {
  type Encoder,
  hasMaskedLmHead,
  MASKED_LM_BIAS,
  maskedLmShapes,
  sizeOf,
  type TransformerModel,
  type Weight,
} from "../encoder.ts";
import { matrixOf, TRANSITIONS } from "./network.ts";

const INITIAL_SPREAD = 0.02;
/** A new label's tags start this far below the least likely tag, since most tokens are in no entity. */
const NEW_TAG_HANDICAP = 2;

export function weightOf(shape: number[], value: (at: number) => number): Weight {
  return { shape, values: new Float32Array(sizeOf(shape)).map((_, at) => value(at)) };
}

/** A model that knows no label. A masked-LM head is left behind, because fine-tuning would make it stale. */
export function blankModel(encoder: Encoder): TransformerModel {
  const weights = Object.fromEntries(Object.entries(encoder.weights).filter(([name]) => !name.startsWith("cls.")));
  const zeros = (...shape: number[]): Weight => weightOf(shape, () => 0);
  return {
    kind: "transformer",
    encoder: { ...encoder, weights },
    labels: [],
    classifier: { weight: zeros(1, encoder.config.hidden), bias: zeros(1) },
    transitions: zeros(3, 1),
  };
}

/** A copy of a model that also has the given labels. */
export function withLabels(model: TransformerModel, added: readonly string[], random: Random): TransformerModel {
  const labels = distinct([...model.labels, ...added]);
  const tags = 2 * labels.length + 1;
  const { weight, bias } = model.classifier;
  const lowest = Math.min(...bias.values) - NEW_TAG_HANDICAP;
  const classifier = {
    weight: weightOf([tags, weight.shape[1]], (at) => weight.values[at] ?? INITIAL_SPREAD * random.normal()),
    bias: weightOf([tags], (at) => bias.values[at] ?? lowest),
  };
  const { values } = extendedTransitions(matrixOf(model.transitions), tags);
  return { ...model, labels, classifier, transitions: { shape: [tags + 2, tags], values } };
}

/** All that a `Network` needs to tag, by name. */
export function taggingWeights({ encoder, classifier, transitions }: TransformerModel): Record<string, Weight> {
  return {
    ...blankModel(encoder).encoder.weights,
    "classifier.weight": classifier.weight,
    "classifier.bias": classifier.bias,
    [TRANSITIONS]: transitions,
  };
}

export function withTaggingWeights(model: TransformerModel, all: Record<string, Weight>): TransformerModel {
  const { "classifier.weight": weight, "classifier.bias": bias, [TRANSITIONS]: transitions, ...weights } = all;
  const { kind, encoder, labels } = model;
  return { kind, encoder: { ...encoder, weights }, labels, classifier: { weight, bias }, transitions };
}

/**
 * An encoder's own masked-LM head, or else a new one that passes states on to the word embeddings and leans toward the
 * pieces that the windows use most.
 */
export function withMaskedLmHead(encoder: Encoder, windows: readonly { ids: Int32Array }[]): Encoder {
  if (hasMaskedLmHead(encoder)) return encoder;
  const { config, vocabulary } = encoder;
  const counts = new Float64Array(vocabulary.length).fill(1);
  for (const { ids } of windows) for (const id of ids.subarray(1, -1)) counts[id]++;
  const total = sum(counts);
  const initial: Record<string, (at: number) => number> = {
    "cls.predictions.transform.dense.weight": (at) => (at % (config.hidden + 1) === 0 ? 1 : 0),
    "cls.predictions.transform.LayerNorm.weight": () => 1,
    [MASKED_LM_BIAS]: (id) => log(counts[id] / total),
  };
  const head = Object.entries(maskedLmShapes(config, vocabulary.length)).map(([name, shape]) => [
    name,
    weightOf(shape, initial[name] ?? (() => 0)),
  ]);
  return { ...encoder, weights: { ...encoder.weights, ...Object.fromEntries(head) } };
}
