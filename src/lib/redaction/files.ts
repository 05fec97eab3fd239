import type { Document } from "../corpus/corpus.ts";
import type { OutputFile } from "../corpus/writers/brat.ts";
import { fileNames } from "../corpus/writers/file-names.ts";

/** A .txt for each document, named after its id. */
export function textFiles(documents: readonly Document[]): OutputFile[] {
  return fileNames(documents).map((name, i) => ({ path: `${name}.txt`, text: documents[i].text }));
}
