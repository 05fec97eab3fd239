import { oncologySite } from "../../../synthetic-data/oncology/index.ts";
import { radiologyReports } from "../../../synthetic-data/radiology/index.ts";
import { SEED } from "../core/parameters.ts";
import { Random } from "../core/random.ts";
import type { Document, Split } from "../corpus/corpus.ts";
import { groupShuffleSplit, splitUnits } from "../corpus/splits.ts";
import type { GeneratedDataset } from "./dataset.ts";

const SHARES: [Split, number][] = [
  ["train", 0.6],
  ["dev", 0.1],
  ["test", 0.3],
];

const GENERATORS: Record<GeneratedDataset["generator"], (seed: number) => Document[]> = {
  radiology: (seed) => radiologyReports({ seed }),
  "oncology-a": (seed) => oncologySite({ site: "A", seed }).documents,
  "oncology-b": (seed) => oncologySite({ site: "B", seed }).documents,
  "oncology-a-second": (seed) => oncologySite({ site: "A", seed }).secondAnnotator,
};

/** The corpus that the notebooks generate at first, with its patients divided into splits so that it can be scored. */
export function generate({ generator }: GeneratedDataset): Document[] {
  const seed = SEED.default;
  const documents = GENERATORS[generator](seed);
  const shares = SHARES.map(([, share]) => share);
  groupShuffleSplit(splitUnits(documents, true), shares, new Random(seed, "splits")).forEach((part, i) => {
    for (const position of part) documents[position].split = SHARES[i][0];
  });
  return documents;
}
