import { distinct, IntList, range } from "../../core/collections.ts";
import { InputError } from "../../core/errors.ts";
import { type Document, labelsOf } from "../../corpus/corpus.ts";
import type { Design } from "../../features/design.ts";
import { extractFeatures } from "../../features/extract.ts";
import type { FeatureSet } from "../../features/families.ts";
import { goldTags } from "../../features/gold.ts";
import type { Lexicons } from "../../features/lexicons/lexicons.ts";
import { NameIndex } from "../../features/name-index.ts";
import type { TrainingListener, TrainingSummary } from "../tagger.ts";
import { type CrfSettings, fitCrf } from "./fit.ts";
import { type CrfWeights, parameterCount, selectAttributes } from "./weights.ts";

/** A CRF that stands by itself, as plain data: its attributes go by name, and it carries its lexicons. */
export interface CrfModel {
  kind: "crf";
  features: FeatureSet;
  lexicons: Lexicons;
  attributes: string[];
  weights: CrfWeights;
}

export interface TrainedCrf {
  model: CrfModel;
  summary: TrainingSummary;
}

interface TrainOptions {
  settings?: Partial<CrfSettings>;
  onIteration?: TrainingListener;
}

export function trainCrf(
  documents: readonly Document[],
  features: FeatureSet,
  lexicons: Lexicons,
  options: TrainOptions = {},
): TrainedCrf {
  const labels = labelsOf(documents);
  if (!labels.length) {
    throw new InputError(
      "The training documents hold no entities.",
      "Give annotated documents, or check the label map.",
    );
  }
  const design = extractFeatures(documents, features, lexicons);
  const { weights, summary } = fitCrf({ ...options, ...supervision(design, documents, labels), consumes: true });
  return { model: { kind: "crf", features, lexicons, ...nameAttributes(design, weights) }, summary };
}

/**
 * Prepares to train `from` further on `documents`; the result does so for a given penalty. The L2 penalty is centred on
 * the old weights, because a convex model that merely started from them would forget them.
 */
export function crfRefiner(from: CrfModel, documents: readonly Document[]): (options?: TrainOptions) => TrainedCrf {
  const design = extractFeatures(documents, from.features, from.lexicons);
  const known = attributeFinder(from)(design);
  const prior = selectAttributes(from.weights, known);
  const input = supervision(design, documents, distinct([...from.weights.labels, ...labelsOf(documents)]));
  const shared = new Set(known);
  const absent = range(from.attributes.length).filter((attribute) => !shared.has(attribute));
  const kept = selectAttributes(from.weights, absent);
  return (options = {}) => {
    const fit = fitCrf({ ...options, ...input, prior });
    const named = nameAttributes(design, fit.weights);
    const weights = appendWeights(named.weights, kept);
    const attributes = named.attributes.concat(absent.map((attribute) => from.attributes[attribute]));
    return {
      model: { ...from, attributes, weights },
      summary: { ...fit.summary, parameters: parameterCount(weights) },
    };
  };
}

/** Gives, for each attribute of a design, its number in the model or -1. */
export function attributeFinder({ attributes }: CrfModel): (design: Design) => Int32Array {
  const index = new NameIndex(attributes);
  return (design) => index.find(design);
}

function supervision(
  design: Design,
  documents: readonly Document[],
  labels: string[],
): { design: Design; gold: Int32Array; labels: string[]; documents: number[] } {
  const spans = documents.map((document) => document.spans);
  return { design, gold: goldTags(design.text, spans, labels), labels, documents: range(documents.length) };
}

/** Keeps the attributes that have a weight other than zero. */
function nameAttributes(design: Design, weights: CrfWeights): Pick<CrfModel, "attributes" | "weights"> {
  const { starts, values } = weights;
  const used = new IntList();
  for (let attribute = 0; attribute < design.attributes; attribute++) {
    let k = starts[attribute];
    while (k < starts[attribute + 1] && !values[k]) k++;
    if (k < starts[attribute + 1]) used.push(attribute);
  }
  const attributes = Array.from(used.view(), (attribute) => design.nameOf(attribute));
  return { attributes, weights: selectAttributes(weights, used.view()) };
}

/** `weights` with the attributes of `more` after its own. Its tags include those of `more`. */
function appendWeights(weights: CrfWeights, more: CrfWeights): CrfWeights {
  const stateOf = more.tags.map((tag) => weights.tags.indexOf(tag));
  const count = weights.values.length;
  const starts = new Int32Array(weights.starts.length + more.starts.length - 1);
  const states = new Int32Array(count + more.states.length);
  const values = new Float32Array(states.length);
  starts.set(weights.starts);
  starts.set(
    more.starts.map((start) => start + count),
    weights.starts.length - 1,
  );
  states.set(weights.states);
  states.set(
    more.states.map((state) => stateOf[state]),
    count,
  );
  values.set(weights.values);
  values.set(more.values, count);
  return { ...weights, starts, states, values };
}
