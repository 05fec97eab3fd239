import { strToU8 } from "fflate";
import { zipOf } from "../../cells/zip.ts";
import type { Warning } from "../../core/errors.ts";
import { type CorpusContents, jsonLinesOf, toBrat, toConll } from "../../corpus/write.ts";

export type CorpusFormat = "jsonl" | "conll" | "brat";

export interface Download {
  name: string;
  file: Blob;
  /** What the format could not hold. */
  warnings: Warning[];
}

export function writeCorpus(contents: CorpusContents, format: CorpusFormat, stem: string): Download {
  if (format !== "brat") {
    const { pieces, warnings } = format === "conll" ? toConll(contents) : jsonLinesOf(contents);
    return { name: `${stem}.${format}`, file: new Blob([...pieces]), warnings: warnings() };
  }
  const written = toBrat(contents);
  const file = zipOf(Array.from(written.pieces, ({ path, text }) => [path, strToU8(text)]));
  return { name: `${stem}-brat.zip`, file, warnings: written.warnings() };
}
