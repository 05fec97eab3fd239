import { z } from "zod";
import { InputError } from "../lib/core/errors.ts";
import { parseLabelMap } from "../lib/corpus/labels.ts";
import { parseRules } from "../lib/corpus/metadata-flags.ts";
import { score as scoreDocuments, scoreSystems } from "../lib/pipeline/score.ts";
import { loadPaths } from "../platform/node/corpora.ts";
import { report, reportingTo } from "../platform/node/log.ts";
import * as given from "./arguments.ts";
import type { ComparisonReport, Corpus, Document, LoadOptions, Report, ScoreOptions } from "./types.ts";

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
export function score(gold: readonly Document[], predicted: readonly Document[], options?: ScoreOptions): Report;
/** The scores of several systems, by name or in a list, and a test of each pair. */
export function score(
  gold: readonly Document[],
  predicted: Readonly<Record<string, readonly Document[]>> | readonly (readonly Document[])[],
  options?: ScoreOptions,
): ComparisonReport;
export function score(gold: unknown, predicted: object, options: ScoreOptions = {}): Report | ComparisonReport {
  const { log, ...rest } = given.checked(given.ScoreOptions, options, "options");
  const scoring = { ...rest, onProgress: report };
  const right = pairable(gold, "gold");
  if (!right.length) throw new InputError("gold: There are no documents.", "Give annotated ones.");
  const systems = Object.entries(predicted ?? {});
  if (!Array.isArray(systems[0]?.[1]))
    return reportingTo(log, () => scoreDocuments(right, pairable(predicted, "predicted"), scoring));
  const outputs = systems.map(([name, output]) => ({ name, documents: pairable(output, `predicted.${name}`) }));
  return reportingTo(log, () => scoreSystems(right, outputs, scoring));
}

function pairable(value: unknown, name: string): ReturnType<typeof given.documentsIn> {
  const documents = given.documentsIn(value, name);
  given.checkIds(documents, name);
  return documents;
}
