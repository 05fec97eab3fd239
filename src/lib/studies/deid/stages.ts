import { type Job, job, type Resource, type Stage, type StageContext } from "../../core/jobs.ts";
import type { Document } from "../../corpus/corpus.ts";
import { nearDuplicateGroups, nearDuplicatesAcross } from "../../corpus/duplicates.ts";
import { type Profile, profileOf } from "../../corpus/profile.ts";
import { characterCount } from "../../corpus/splits.ts";
import type { Design } from "../../features/design.ts";
import { EncodedText } from "../../features/encoded.ts";
import { extractFeatures } from "../../features/extract.ts";
import { FEATURES_VERSION, type FeatureSet, lexiconsNeeded } from "../../features/families.ts";
import { goldTags } from "../../features/gold.ts";
import type { Lexicons } from "../../features/lexicons/lexicons.ts";
import { crfCost } from "../../models/costs.ts";
import { predictSpans } from "../../models/crf/decode.ts";
import { CRF_VERSION, type CrfSettings, fitCrf } from "../../models/crf/fit.ts";
import type { CrfWeights } from "../../models/crf/weights.ts";
import { countMatches } from "../../scoring/counts.ts";
import { countLeaks, identifyingTokens, type Leaks } from "../../scoring/leaks.ts";
import type { Rule } from "../../scoring/matching.ts";
import { TOKENISER_VERSION } from "../../text/tokens.ts";
import { type Predictions, packPredictions, unpackPredictions } from "../predictions.ts";
import type { LexiconInputs } from "../stages/lexicon.ts";

export const profileStage: Stage<
  { folds: number[][] },
  { documents: Document[] },
  Profile & { nearDuplicates: number }
> = {
  name: "deid/profile",
  version: [1, TOKENISER_VERSION],
  run: ({ folds }, { documents }) => ({
    ...profileOf(documents),
    nearDuplicates: nearDuplicatesAcross(nearDuplicateGroups(documents), folds),
  }),
};

export interface FoldParameters {
  features: FeatureSet;
  settings: CrfSettings;
  labels: string[];
  /** Positions among the documents. */
  train: Int32Array;
  test: Int32Array;
  strictIob2?: true;
}

/** The iteration by which training is usually half done, for progress. */
const HALFWAY = 30;

export type FoldInputs = { documents: Document[] } & Lexicons;

export function trainFold(
  { features, settings, labels, train }: FoldParameters,
  { documents, ...lexicons }: FoldInputs,
  { keys, memo, progress }: StageContext<FoldInputs>,
): { design: Design; weights: CrfWeights } {
  const text = memo("text", keys.documents, () => new EncodedText(documents));
  const design = memo("design", [keys, features], () => extractFeatures(text, features, lexicons));
  const spans = documents.map((document) => document.spans);
  const gold = memo("gold", [keys.documents, labels], () => goldTags(text, spans, labels));
  const onIteration = (iteration: number): void => progress(iteration / (iteration + HALFWAY));
  const { weights } = fitCrf({ design, gold, labels, documents: train, settings, onIteration });
  return { design, weights };
}

/** Trains a CRF on some of the documents and tags others. The weights never leave the worker. */
export const foldStage: Stage<FoldParameters, FoldInputs, Predictions> = {
  name: "deid/fold",
  version: [CRF_VERSION, FEATURES_VERSION, TOKENISER_VERSION],
  run(parameters, inputs, context) {
    const { labels, test, strictIob2 } = parameters;
    const { design, weights } = trainFold(parameters, inputs, context);
    return packPredictions(predictSpans(design, weights, [...test], strictIob2), labels);
  },
};

export function foldJob(
  parameters: FoldParameters,
  documents: Resource<Document[]>,
  lexicons: LexiconInputs,
  title: string,
): Job<Predictions> {
  const { features, labels, train, test } = parameters;
  const characters = (positions: Int32Array): number =>
    characterCount(Array.from(positions, (i) => documents.value[i]));
  const needed = Object.fromEntries(lexiconsNeeded(features.families).map((kind) => [kind, lexicons[kind]]));
  const cost = crfCost(features.families, labels.length, characters(train), characters(test));
  return job(foldStage, parameters, { documents, ...needed }, { title, ...cost });
}

export interface FoldCounts {
  /** [test documents × labels × 3] */
  counts: Int32Array;
  leaks: Leaks;
}

export const countStage: Stage<
  { test: Int32Array; rule: Rule },
  { documents: Document[]; predictions: Predictions },
  FoldCounts
> = {
  name: "deid/count",
  version: [1, TOKENISER_VERSION],
  run({ test, rule }, { documents, predictions }, { keys, memo }) {
    const identifying = memo("identifying", keys.documents, () => documents.map(identifyingTokens));
    const predicted = unpackPredictions(predictions);
    const tested = <T>(all: T[]): T[] => Array.from(test, (position) => all[position]);
    const gold = tested(documents).map(({ spans }) => spans);
    return {
      counts: countMatches(gold, predicted, predictions.labels, rule),
      leaks: countLeaks(tested(identifying), predicted),
    };
  },
};
