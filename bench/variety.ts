// How varied the generated corpora are, beside real ones. Run: npm run bench -- variety
import { existsSync } from "node:fs";
import { range } from "../src/lib/core/collections.ts";
import { sum } from "../src/lib/core/math.ts";
import type { Document } from "../src/lib/corpus/corpus.ts";
import { loadCorpus } from "../src/lib/corpus/load.ts";
import { sourceFiles } from "../src/platform/node/files.ts";
import { oncologySite } from "../synthetic-data/oncology/index.ts";
import { radiologyReports } from "../synthetic-data/radiology/index.ts";
import { variety } from "../synthetic-data/variety.ts";
import { CORPORA } from "./corpora.ts";

const ORDERS = 20;
const LEAST = { words: 0.05, contexts: 0.25 };
const REAL = { "NCBI-disease": "ncbi-disease/pubtator/NCBItrainset_corpus.txt", MEDDOCAN: "meddocan/train/brat" };

/** Prints a row, and says whether the corpus is varied enough in every order. */
function report(name: string, documents: Document[]): boolean {
  const found = [undefined, ...range(ORDERS - 1)].map((order) => variety(documents, order));
  const cells = (["words", "contexts"] as const).map((kind) => {
    const shares = found.map((each) => 100 * each[kind]);
    const [mean, low, high] = [sum(shares) / ORDERS, Math.min(...shares), Math.max(...shares)].map((share) =>
      share.toFixed(kind === "words" ? 1 : 0),
    );
    return `${mean}% (${low} to ${high})`;
  });
  console.log(`| ${[name, ...cells].join(" | ")} |`);
  return found.every(({ words, contexts }) => words >= LEAST.words && contexts >= LEAST.contexts);
}

export async function benchVariety(): Promise<boolean> {
  console.log(`Mean and range over ${ORDERS} orders of the patients.\n`);
  console.log("| Corpus | New words | Entities after two new words |\n| --- | --- | --- |");
  const met = [
    report("Synthetic radiology", radiologyReports({ seed: 1 })),
    report("Synthetic oncology A", oncologySite({ site: "A", seed: 1 }).documents),
    report("Synthetic oncology B", oncologySite({ site: "B", seed: 1 }).documents),
  ];
  for (const [name, file] of Object.entries(REAL)) {
    const path = `${CORPORA}/${file}`;
    if (existsSync(path)) report(name, (await loadCorpus(await sourceFiles([path]))).documents);
    else console.log(`Skipping ${name}: ${path} is not there.`);
  }
  return met.every(Boolean);
}
