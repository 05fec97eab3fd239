import { oncologyPool, oncologySite } from "../../../../synthetic-data/oncology/index.ts";
import { radiologyPool, radiologyReports } from "../../../../synthetic-data/radiology/index.ts";
import { InputError } from "../../core/errors.ts";
import { hashOf } from "../../core/hash.ts";
import { Random } from "../../core/random.ts";
import { counted } from "../../core/wording.ts";
import type { Corpus, Document } from "../../corpus/corpus.ts";
import { groupShuffleSplit, splitUnits } from "../../corpus/splits.ts";
import { hasEntities } from "../../models/development.ts";
import { type CalibrationParts, splitByPatient } from "../../redaction/calibrate.ts";
import type { Source } from "./parameters.ts";

export type Texts = Pick<Corpus, "documents" | "unlabelled">;

/** Digests of the texts that a model learned from, and of those that chose its epoch or penalty. */
export interface Seen {
  train: string[];
  dev: string[];
}

/** Not the seed of the stock de-identifier's reports, so that these are new to it. */
const SEED = 7001;
const RADIOLOGY_FRACTION = 0.1;
const POOL = 300;
const SPLITS = ["train", "dev", "test"] as const;

export const digestOf = ({ text }: Document): string => hashOf(text).slice(0, 16);

/** Dealt by patient into three fifths to train on, a fifth for development and a fifth for testing. */
export function syntheticTexts(source: Exclude<Source, "own">): Texts {
  const site = source === "oncologyB" ? "B" : "A";
  const [documents, unlabelled] =
    source === "radiology"
      ? [radiologyReports({ seed: SEED, fraction: RADIOLOGY_FRACTION }), radiologyPool({ seed: SEED, reports: POOL })]
      : [oncologySite({ site, seed: SEED }).documents, oncologyPool({ site, seed: SEED, documents: POOL })];
  const parts = groupShuffleSplit(splitUnits(documents, true), [3, 1, 1], new Random(SEED, "studio"));
  return {
    documents: parts.flatMap((part, i) => part.map((at) => ({ ...documents[at], split: SPLITS[i] }))),
    unlabelled,
  };
}

export function requireEntities(documents: readonly Document[], purpose: string): void {
  if (hasEntities(documents)) return;
  throw new InputError(`There are no entities to ${purpose}.`, "Give annotated documents, or check the label map.");
}

function unseen(documents: readonly Document[], digests: readonly string[]): Document[] {
  const seen = new Set(digests);
  return documents.filter((document) => !seen.size || !seen.has(digestOf(document)));
}

function requireUnseen(documents: Document[]): void {
  if (documents.length) return;
  throw new InputError(
    "This model was trained or tuned on all of these documents, so they cannot test it.",
    "Give documents that it has not seen.",
  );
}

/** The test split if one is marked, and never a text that the model is known to have seen. */
export function testDocuments(all: readonly Document[], seen: Seen): { test: Document[]; notes: string[] } {
  requireEntities(all, "score against");
  const marked = all.filter(({ split }) => split === "test");
  const offered = marked.length ? marked : all;
  const test = unseen(offered, [...seen.train, ...seen.dev]);
  requireUnseen(test);
  const notes = [
    offered.length < all.length && `Only the test split is used: ${counted(offered.length, "document")}.`,
    test.length < offered.length &&
      `Left out because the model has seen them: ${counted(offered.length - test.length, "document")}.`,
  ];
  return { test, notes: notes.filter((note) => note !== false) };
}

/** Documents to set a threshold on, and others to measure it on: the marked splits, or else halves by patient. */
export function thresholdDocuments(all: readonly Document[], seen: Seen): { parts: CalibrationParts; notes: string[] } {
  const { test, notes } = testDocuments(all, seen);
  const marked = test.every(({ split }) => split === "test") ? all.filter(({ split }) => split === "dev") : [];
  const development = unseen(marked, seen.train);
  if (hasEntities(development)) {
    return { parts: { development, measuring: test }, notes: ["These are the development and the test split."] };
  }
  return { parts: splitByPatient(test), notes: [...notes, "These are random halves, with no patient in both."] };
}
