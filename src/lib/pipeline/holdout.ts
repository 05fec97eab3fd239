// Which documents are learned from, and which are kept apart to choose or to measure.

import { InputError } from "../core/errors.ts";
import { Random } from "../core/random.ts";
import { wordsFor } from "../core/remedies.ts";
import { counted } from "../core/wording.ts";
import type { Corpus, Document } from "../corpus/corpus.ts";
import { groupShuffleSplit, splitUnits } from "../corpus/splits.ts";
import { hasEntities } from "../models/development.ts";
import type { ProgressListener } from "../models/progress.ts";
import { digestOf, type ModelCard, withoutTexts } from "./card.ts";

export type Texts = Pick<Corpus, "documents" | "unlabelled">;

export interface TrainingData {
  train: Document[];
  dev: Document[];
  unlabelled: Document[];
}

interface HoldoutOptions {
  dev?: readonly Document[];
  /** Also train on the marked test split, and on a marked development split that has nothing to choose. */
  allSplits?: boolean;
  /** Whether development documents choose something, so that some are drawn if there are none. */
  needsDevelopment: boolean;
  /** Digests of what the starting model was trained on, which cannot serve for development. */
  trainedOn: readonly string[];
  seed: number;
  /** The corpus's, for errors. */
  name?: string;
}

const PARTS = 10;

/** No text of the development or the test documents is left among those to learn from, labelled or not. */
export function trainingData(texts: Texts, options: HoldoutOptions, onProgress: ProgressListener): TrainingData {
  const place = { file: options.name };
  const isTest = ({ split }: Document): boolean => split === "test" && !options.allSplits;
  const test = [...texts.documents, ...texts.unlabelled].filter(isTest).map(digestOf);
  const documents = withoutTexts(texts.documents, test);
  const left = texts.documents.length - documents.length;
  if (left && !documents.length) {
    const remedy = `Give the training documents. To train on these all the same, use ${wordsFor("allSplits")}.`;
    throw new InputError("All of these documents are marked as test data.", remedy, place);
  }
  if (!hasEntities(documents)) {
    throw new InputError(
      "There are no entities to learn from.",
      "Give annotated documents, or check the label map.",
      place,
    );
  }
  if (left) onProgress({ fact: ["Left out as test data", `${counted(left, "document")}, unless all splits are used`] });
  const { train, dev } = developmentSet(documents, options, onProgress);
  return { train, dev, unlabelled: withoutTexts(texts.unlabelled, [...test, ...dev.map(digestOf)]) };
}

/** The given documents, or else the marked split, or else, if some are needed, a seeded tenth of the patients. */
function developmentSet(
  documents: Document[],
  { dev: given, allSplits, needsDevelopment, trainedOn, seed }: HoldoutOptions,
  onProgress: ProgressListener,
): Pick<TrainingData, "train" | "dev"> {
  const say = (value: string): unknown => onProgress({ fact: ["Development data", value] });
  const candidates: [string, () => readonly Document[]][] = [
    ["as given", () => given ?? []],
    [
      "the marked split",
      () => (allSplits && !needsDevelopment ? [] : documents.filter(({ split }) => split === "dev")),
    ],
    ["a seeded tenth", () => (needsDevelopment ? drawTenth(documents, seed) : [])],
  ];
  for (const [origin, offered] of candidates) {
    const dev = withoutTexts(offered(), trainedOn);
    const train = withoutTexts(documents, dev.map(digestOf));
    if (hasEntities(dev) && hasEntities(train)) {
      say(`${counted(dev.length, "document")} (${origin}), not trained on`);
      return { train, dev };
    }
    if (origin === "as given" && given) {
      const fault = hasEntities(given) ? "are training texts" : "hold no entities";
      const message = `The development documents ${fault}, so they choose nothing and are not scored. Give other, annotated ones.`;
      onProgress({ warning: { code: "unusable-development-data", message } });
    }
  }
  if (needsDevelopment) say("none, as there is too little to hold out; the defaults and the last epoch stand");
  return { train: documents, dev: [] };
}

/** Nothing, with under ten patients or documents. */
function drawTenth(documents: Document[], seed: number): Document[] {
  const units = splitUnits(documents, true);
  if (units.length < PARTS) return [];
  return groupShuffleSplit(units, [PARTS - 1, 1], new Random(seed, "development"))[1].map((at) => documents[at]);
}

/** Those that can measure a model, or with `toChoose` set its threshold. It is an error if there are none. */
export function unseenBy(
  { trainedOn, tunedOn, listsAllTexts }: ModelCard,
  documents: readonly Document[],
  onProgress: ProgressListener = () => {},
  toChoose = false,
): Document[] {
  if (!hasEntities(documents)) throw new InputError("These documents hold no entities.", "Give annotated ones.");
  const unseen = withoutTexts(documents, toChoose ? trainedOn : [...trainedOn, ...tunedOn]);
  if (!hasEntities(unseen)) {
    const fault = "This model was trained or tuned on all of these documents, so they cannot test it.";
    throw new InputError(fault, "Give annotated documents that it has not seen.");
  }
  if (unseen.length < documents.length) {
    const message = `Left out because the model has seen them: ${counted(documents.length - unseen.length, "document")}.`;
    onProgress({ warning: { code: "seen-documents", message } });
  }
  if (!listsAllTexts) {
    const message = "This model does not record all that it was trained on. On such documents it would seem too good.";
    onProgress({ warning: { code: "unknown-training-data", message } });
  }
  return unseen;
}
