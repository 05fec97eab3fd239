import { existsSync } from "node:fs";
import type { Document } from "../src/lib/corpus/corpus.ts";
import { loadCorpus } from "../src/lib/corpus/load.ts";
import { sourceFiles } from "../src/platform/node/files.ts";
import { radiologyReports } from "../synthetic-data/radiology/index.ts";

export const CORPORA = "../shared/corpora";
const PUBLIC = {
  MEDDOCAN: ["meddocan/train/brat", "meddocan/dev/brat"],
  "NCBI-disease": ["ncbi-disease/conll/train.tsv", "bc5cdr/pubtator"],
};
/** CRFsuite is slow on the whole synthetic corpus. */
const RADIOLOGY_FRACTION = Number(process.env.SPANBOOK_RADIOLOGY_FRACTION ?? 0.1);

interface BenchCorpus {
  name: string;
  train: Document[];
  /** Raw text to tag. */
  unseen: { text: string }[];
}

const rawText = (documents: Document[]): { text: string }[] => documents.map(({ text }) => ({ text }));

/** The corpora whose name holds `only`. */
export async function* benchCorpora(only = ""): AsyncGenerator<BenchCorpus> {
  const isWanted = (name: string): boolean => name.toLowerCase().includes(only.toLowerCase());
  for (const [name, files] of Object.entries(PUBLIC).filter(([name]) => isWanted(name))) {
    const [train, ...unseen] = files.map((file) => `${CORPORA}/${file}`);
    const read = async (paths: string[]): Promise<Document[]> => (await loadCorpus(await sourceFiles(paths))).documents;
    if (existsSync(train)) yield { name, train: await read([train]), unseen: rawText(await read(unseen)) };
    else console.log(`Skipping ${name}: ${train} is not there.`);
  }
  if (!isWanted("radiology")) return;
  const [train, unseen] = [1, 2].map((seed) => radiologyReports({ seed, fraction: RADIOLOGY_FRACTION }));
  yield { name: `Synthetic radiology, ${train.length} reports`, train, unseen: rawText(unseen) };
}
