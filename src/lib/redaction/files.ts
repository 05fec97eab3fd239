import type { Document } from "../corpus/corpus.ts";
import { type OutputFile, toBrat } from "../corpus/writers/brat.ts";

/** A .txt for each document, named after its id as safely as brat's files are. */
export function textFiles(documents: readonly Document[]): OutputFile[] {
  const { files } = toBrat(documents.map(({ id, text }) => ({ id, text, spans: [] })));
  return files.filter(({ path }) => path.endsWith(".txt"));
}
