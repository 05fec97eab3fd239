import { range } from "../../src/lib/core/collections.ts";
import { labelsOf } from "../../src/lib/corpus/corpus.ts";
import { extractFeatures } from "../../src/lib/features/extract.ts";
import { featureSet, lexiconsNeeded, M10 } from "../../src/lib/features/families.ts";
import { goldTags } from "../../src/lib/features/gold.ts";
import { learnLexicons } from "../../src/lib/features/lexicons/learn.ts";
import { radiologyReports } from "../../synthetic-data/radiology/index.ts";
import { toyDocuments, toyVectors } from "./toy.ts";

const reports = () => radiologyReports({ seed: 2, fraction: 0.006 });

export const CRFSUITE_CASES = {
  "NG, PS and WS": { documents: reports, families: ["NG", "PS", "WS"], c1: 0, c2: 0.9 },
  "all ten families": { documents: reports, families: M10, c1: 0, c2: 0.9 },
  "a weak penalty": { documents: reports, families: ["WRE", "SP"], c1: 0, c2: 0.05 },
  "L1 and L2": { documents: reports, families: ["NG", "WS"], c1: 0.3, c2: 0.1 },
  "L1 alone": { documents: reports, families: ["PS"], c1: 1, c2: 0 },
  "real values": { documents: () => toyDocuments(5, 300, 3), families: ["VEC"], c1: 0, c2: 0.9 },
  "41 tags": { documents: () => toyDocuments(6, 600, 20), families: ["NG", "WS"], c1: 0, c2: 0.9 },
};

export function poseCase({ documents: make, families }) {
  const documents = make();
  const labels = labelsOf(documents);
  const vectors = families.includes("VEC") ? toyVectors() : undefined;
  const lexicons = learnLexicons(lexiconsNeeded(families), documents, { brownClusters: 40, vectors });
  const design = extractFeatures(documents, featureSet(families), lexicons);
  const gold = goldTags(
    design.text,
    documents.map(({ spans }) => spans),
    labels,
  );
  return { design, documents, labels, input: { design, gold, labels, documents: range(documents.length) } };
}
