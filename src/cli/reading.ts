import { InputError } from "../lib/core/errors.ts";
import type { Corpus } from "../lib/corpus/corpus.ts";
import type { ReadOptions } from "../lib/corpus/formats/format.ts";
import { parseLabelMap } from "../lib/corpus/labels.ts";
import type { LoadOptions } from "../lib/corpus/load.ts";
import { type METADATA_FLAGS, parseRules } from "../lib/corpus/metadata-flags.ts";
import { type Registry, readRegistry } from "../lib/phenotypes/registry.ts";
import { corpusFiles, loadPaths, singleFile } from "../platform/node/corpora.ts";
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
  return loadPaths(paths, loadOptions(rules, options));
}

export async function readCorpus(paths: string[], rules?: string[], options?: LoadOptions): Promise<Corpus> {
  const corpus = await loadQuietly(paths, rules, options);
  warn(corpus.warnings);
  return corpus;
}

export async function registryAt(path: string): Promise<Registry> {
  await corpusFiles([path]);
  const file = await singleFile(path);
  if (!file) throw new InputError("A registry is one table.", "Name its file.", { file: path });
  const registry = await readRegistry(...file);
  warn(registry.warnings);
  return registry;
}
