import { createReadStream } from "node:fs";
import { readFile } from "node:fs/promises";
import type { Corpus } from "../lib/corpus/corpus.ts";
import type { ReadOptions } from "../lib/corpus/formats/format.ts";
import { parseLabelMap } from "../lib/corpus/labels.ts";
import { type LoadOptions, loadCorpus } from "../lib/corpus/load.ts";
import { type METADATA_FLAGS, parseRules } from "../lib/corpus/metadata-flags.ts";
import { type VectorSource, vectorSource } from "../lib/features/lexicons/vector-source.ts";
import { type Model, openModel } from "../lib/models/store.ts";
import { withEhostTexts } from "../platform/node/ehost.ts";
import { sourceFiles } from "../platform/node/files.ts";
import { warn } from "../platform/node/log.ts";

type ReadingFlags = Omit<ReadOptions, "tagNames"> & Partial<Record<"tagNames" | keyof typeof METADATA_FLAGS, string>>;

let reading: LoadOptions = {};

/** These flags hold for every corpus that the command reads. */
export function useReadingFlags(flags: ReadingFlags): void {
  const { layer, annotator, tagColumn, textColumn, idColumn, patientColumn } = flags;
  const tagNames = flags.tagNames?.split(",").map((name) => name.trim());
  reading = { layer, annotator, tagNames, tagColumn, textColumn, idColumn, patientColumn, metadata: parseRules(flags) };
}

export function loadOptions(rules: string[] = [], options?: LoadOptions): LoadOptions {
  return { ...reading, ...options, labels: parseLabelMap(rules) };
}

export async function loadQuietly(paths: string[], rules?: string[], options?: LoadOptions): Promise<Corpus> {
  return loadCorpus(await sourceFiles(await withEhostTexts(paths)), loadOptions(rules, options));
}

export async function readCorpus(paths: string[], rules?: string[], options?: LoadOptions): Promise<Corpus> {
  const corpus = await loadQuietly(paths, rules, options);
  warn(corpus.warnings);
  return corpus;
}

export async function readModel(path: string): Promise<Model> {
  const bytes = await readFile(path).catch((error) => Promise.reject(Object.assign(error, { path })));
  return openModel(bytes, path);
}

export function vectorFile(path: string): VectorSource {
  return vectorSource(path, () => createReadStream(path, { highWaterMark: 1 << 20 }));
}
