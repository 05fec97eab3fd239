import { AsyncLocalStorage } from "node:async_hooks";
import { once } from "node:events";
import { createReadStream } from "node:fs";
import { mkdir, readFile, rename, writeFile } from "node:fs/promises";
import { dirname } from "node:path";
import { located, type Warning } from "../lib/core/errors.ts";
import type { Corpus } from "../lib/corpus/corpus.ts";
import { parseLabelMap } from "../lib/corpus/labels.ts";
import { type LoadOptions, loadCorpus } from "../lib/corpus/load.ts";
import { type METADATA_FLAGS, parseRules } from "../lib/corpus/metadata-flags.ts";
import { type Model, openModel } from "../lib/models/store.ts";
import { type VectorSource, vectorSource } from "../lib/studies/vectors.ts";
import { withEhostTexts } from "./ehost.ts";
import { sourceFiles } from "./files.ts";

/** Text from a reader's files must not be able to drive the terminal. */
export function plain(text: string): string {
  return text.replace(/\p{Cc}/gu, " ");
}

type Listener = (message: string) => void;
const listeners = new AsyncLocalStorage<Listener>();

/** Notes, warnings and progress from `work` go to `listener`, in place of standard error. */
export function reportingTo<T>(listener: Listener, work: () => T): T {
  return listeners.run(listener, work);
}

export function note(text: string): void {
  (listeners.getStore() ?? console.error)(plain(text));
}

export function warn(warnings: readonly Warning[]): void {
  for (const warning of warnings) note(`warning: ${located(warning.message, warning)}`);
}

type ReadingFlags = Partial<Record<"layer" | "annotator" | "tagNames" | keyof typeof METADATA_FLAGS, string>>;

let reading: LoadOptions = {};

/** These flags hold for every corpus that the command reads. */
export function useReadingFlags(flags: ReadingFlags): void {
  const tagNames = flags.tagNames?.split(",").map((name) => name.trim());
  reading = { layer: flags.layer, annotator: flags.annotator, tagNames, metadata: parseRules(flags) };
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

export async function print(text: string): Promise<void> {
  if (!process.stdout.write(text)) await once(process.stdout, "drain");
}

export function printJson(value: unknown): Promise<void> {
  return print(`${JSON.stringify(value, null, 2)}\n`);
}

/** Columns padded to line up: the first to the left and the rest to the right. */
export function printTable(rows: string[][]): Promise<void> {
  const widths = rows[0].map((_, i) => Math.max(...rows.map((row) => row[i].length)));
  const lines = rows.map((row) =>
    row.map((text, i) => plain(i ? text.padStart(widths[i]) : text.padEnd(widths[i]))).join("  "),
  );
  return print(`${lines.join("\n")}\n`);
}

/** Writes beside the file and then renames, so that a failure never leaves half of it. */
export async function save(path: string, content: string | Uint8Array): Promise<void> {
  await mkdir(dirname(path), { recursive: true });
  await writeFile(`${path}.part`, content);
  await rename(`${path}.part`, path);
}

const STATUS_INTERVAL = { terminal: 100, log: 15_000 };
let lastStatus = performance.now();

/** Progress on standard error: one line that is rewritten in a terminal, and a line now and then in a log. */
export function status(text: string): void {
  if (listeners.getStore()) {
    if (text) note(text);
    return;
  }
  const { isTTY, columns = 80 } = process.stderr;
  if (text && performance.now() - lastStatus < STATUS_INTERVAL[isTTY ? "terminal" : "log"]) return;
  lastStatus = performance.now();
  if (isTTY) process.stderr.write(`\r\x1b[K${plain(text).slice(0, columns - 1)}`);
  else if (text) console.error(plain(text));
}
