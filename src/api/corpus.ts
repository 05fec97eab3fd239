import { z } from "zod";
import { InputError } from "../lib/core/errors.ts";
import { parseLabelMap } from "../lib/corpus/labels.ts";
import { parseRules } from "../lib/corpus/metadata-flags.ts";
import { score as scoreDocuments } from "../lib/pipeline/score.ts";
import { loadPaths } from "../platform/node/corpora.ts";
import { report, reportingTo } from "../platform/node/log.ts";
import * as given from "./arguments.ts";
import type { Corpus, Document, LoadOptions, Report, ScoreOptions } from "./types.ts";

/** Reads files, folders and zips of any known format as one corpus. */
export async function load(paths: string | readonly string[], options: LoadOptions = {}): Promise<Corpus> {
  const { map = [], ...reading } = given.checked(given.LoadOptions, options, "options");
  const all = given.checked(z.array(given.Path), [paths].flat(), "paths");
  const corpus = await loadPaths(all, { ...reading, labels: parseLabelMap(map), metadata: parseRules(reading) });
  const { format, unlabelled, warnings, incomplete } = corpus;
  const documents = corpus.documents.map((document) =>
    incomplete?.has(document.id) ? { ...document, incomplete: incomplete.get(document.id) } : document,
  );
  return { format, documents, unlabelled, warnings };
}

/** Strict and lenient scores. Documents pair by id, or by order where one has none. */
export function score(gold: readonly Document[], predicted: readonly Document[], options: ScoreOptions = {}): Report {
  const { log, ...rest } = given.checked(given.ScoreOptions, options, "options");
  const [right, found] = [given.documentsIn(gold, "gold"), given.documentsIn(predicted, "predicted")];
  if (!right.length) throw new InputError("gold: There are no documents.", "Give annotated ones.");
  given.checkIds(right, "gold");
  given.checkIds(found, "predicted");
  return reportingTo(log, () => scoreDocuments(right, found, { ...rest, onProgress: report }));
}
