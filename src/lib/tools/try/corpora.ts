import { oncologyPool, oncologySite } from "../../../../synthetic-data/oncology/index.ts";
import { radiologyPool, radiologyReports } from "../../../../synthetic-data/radiology/index.ts";
import { Random } from "../../core/random.ts";
import { counted } from "../../core/wording.ts";
import type { Document } from "../../corpus/corpus.ts";
import { groupShuffleSplit, splitUnits } from "../../corpus/splits.ts";
import { hasEntities } from "../../models/development.ts";
import type { Texts } from "../../pipeline/holdout.ts";
import type { Source } from "./parameters.ts";

const SEED = 7001;
const RADIOLOGY_FRACTION = 0.1;
const POOL = 300;
const SPLITS = ["train", "dev", "test"] as const;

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

/** The test split if one is marked, with the development split if that is too; and otherwise all the documents. */
export function markedParts(all: Document[]): { test: Document[]; dev?: Document[]; notes: string[] } {
  const [test, dev] = ["test", "dev"].map((name) => all.filter(({ split }) => split === name));
  if (!test.length || test.length === all.length) return { test: all, notes: [] };
  const notes = [`Only the test split is used: ${counted(test.length, "document")}.`];
  return { test, dev: hasEntities(dev) ? dev : undefined, notes };
}
