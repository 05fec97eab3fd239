import { strToU8 } from "fflate";
import { MOST_IN_A_ZIP, zipOf } from "../../cells/zip.ts";
import type { Warning } from "../../core/errors.ts";
import { counted } from "../../core/wording.ts";
import type { Corpus, Document } from "../../corpus/corpus.ts";
import { toBrat, toConll, toJsonLines } from "../../corpus/write.ts";

export type CorpusFormat = "jsonl" | "conll" | "brat";

export interface Download {
  name: string;
  file: Blob;
  /** What the format could not hold. */
  warnings: Warning[];
}

export function writeDocuments(documents: readonly Document[], format: CorpusFormat, stem: string): Download {
  if (format === "jsonl") return { name: `${stem}.jsonl`, file: new Blob([toJsonLines(documents)]), warnings: [] };
  if (format === "conll") {
    const { text, warnings } = toConll(documents);
    return { name: `${stem}.conll`, file: new Blob([text]), warnings };
  }
  const { files, warnings } = toBrat(documents);
  const message = "One zip cannot list this many files, so it holds several smaller zips.";
  if (files.length > MOST_IN_A_ZIP) warnings.push({ code: "zip-in-parts", message });
  return { name: `${stem}-brat.zip`, file: zipOf(files.map(({ path, text }) => [path, strToU8(text)])), warnings };
}

/** Written beside annotated documents, unlabelled ones would pass for documents without entities. */
export function writeCorpus({ documents, unlabelled }: Corpus, format: CorpusFormat, stem: string): Download {
  const download = writeDocuments(documents.length ? documents : unlabelled, format, stem);
  if (documents.length && unlabelled.length) {
    const message = `Left out ${counted(unlabelled.length, "text")} without annotations.`;
    download.warnings.push({ code: "unlabelled-left-out", message });
  }
  return download;
}
