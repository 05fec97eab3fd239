import type { Corpus } from "./corpus.ts";
import { type LoadOptions, loadCorpus } from "./load.ts";
import type { Lender } from "./loading/attach.ts";
import type { SourceFile } from "./source.ts";

/** A system's output, all as `documents`. Entities that come without their text take it from the gold corpus. */
export async function loadPredictions(files: SourceFile[], gold: Lender, options: LoadOptions = {}): Promise<Corpus> {
  const corpus = await loadCorpus(files, { ...options, metadata: undefined, predictions: true, texts: gold });
  return {
    ...corpus,
    documents: [...corpus.documents, ...corpus.unlabelled],
    unlabelled: [],
    // A rule that drops a label which the system never predicts is no mistake.
    warnings: corpus.warnings.filter(({ code }) => code !== "unknown-label"),
  };
}
