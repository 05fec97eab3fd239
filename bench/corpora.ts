import { existsSync } from "node:fs";
import type { Document } from "../src/lib/corpus/corpus.ts";
import { loadPaths } from "../src/platform/node/corpora.ts";
import { corporaFolder } from "../src/platform/node/places.ts";
import { radiologyReports } from "../synthetic-data/radiology/index.ts";

export const CORPORA = corporaFolder();
const PUBLIC = {
  MEDDOCAN: ["@meddocan/train", "@meddocan/dev"],
  "NCBI-disease": [`${CORPORA}/ncbi-disease/conll/train.tsv`, "@bc5cdr"],
};
/** CRFsuite is slow on the whole synthetic corpus. */
const RADIOLOGY_FRACTION = Number(process.env.SPANBOOK_RADIOLOGY_FRACTION ?? 0.1);

interface BenchCorpus {
  name: string;
  train: Document[];
  /** Raw text to tag. */
  unseen: { text: string }[];
}

export const documentsAt = async (path: string): Promise<Document[]> => (await loadPaths([path])).documents;
const rawText = (documents: Document[]): { text: string }[] => documents.map(({ text }) => ({ text }));

/** The corpora whose name holds `only`. */
export async function* benchCorpora(only = ""): AsyncGenerator<BenchCorpus> {
  const isWanted = (name: string): boolean => name.toLowerCase().includes(only.toLowerCase());
  for (const [name, [train, unseen]] of Object.entries(PUBLIC).filter(([name]) => isWanted(name))) {
    if (existsSync(CORPORA))
      yield { name, train: await documentsAt(train), unseen: rawText(await documentsAt(unseen)) };
    else console.log(`Skipping ${name}: ${CORPORA} is not there.`);
  }
  if (!isWanted("radiology")) return;
  const [train, unseen] = [1, 2].map((seed) => radiologyReports({ seed, fraction: RADIOLOGY_FRACTION }));
  yield { name: `Synthetic radiology, ${train.length} reports`, train, unseen: rawText(unseen) };
}
