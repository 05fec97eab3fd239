import { oncologySite } from "../../../../synthetic-data/oncology/index.ts";
import { radiologyReports } from "../../../../synthetic-data/radiology/index.ts";
import { Random } from "../../core/random.ts";
import type { Document, Split } from "../../corpus/corpus.ts";
import { groupShuffleSplit, splitUnits } from "../../corpus/splits.ts";

const SHARES: [Split, number][] = [
  ["train", 0.6],
  ["dev", 0.1],
  ["test", 0.3],
];

const GENERATORS = {
  radiology: (seed: number): Document[] => radiologyReports({ seed }),
  "oncology-a": (seed: number): Document[] => oncologySite({ site: "A", seed }).documents,
  "oncology-b": (seed: number): Document[] => oncologySite({ site: "B", seed }).documents,
  "oncology-a-second": (seed: number): Document[] => oncologySite({ site: "A", seed }).secondAnnotator,
};

export type SyntheticCorpus = keyof typeof GENERATORS;

/** The corpus that the notebooks generate from this seed, with its patients dealt into splits so that it can be scored. */
export function syntheticDocuments(corpus: SyntheticCorpus, seed: number): Document[] {
  const documents = GENERATORS[corpus](seed);
  const shares = SHARES.map(([, share]) => share);
  groupShuffleSplit(splitUnits(documents, true), shares, new Random(seed, "splits")).forEach((part, i) => {
    for (const position of part) documents[position].split = SHARES[i][0];
  });
  return documents;
}
