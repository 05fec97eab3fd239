import { sha256 } from "@noble/hashes/sha2.js";
import { bytesToHex } from "@noble/hashes/utils.js";
import { compareText } from "../core/collections.ts";
import { InputError } from "../core/errors.ts";
import { baseName } from "../corpus/paths.ts";
import { memoryFile, type SourceFile } from "../corpus/source.ts";
import { toJsonLines } from "../corpus/writers/json-lines.ts";
import { unzip, zipBudget } from "../corpus/zip.ts";
import { type DatasetSource, isPublic, type PublicDataset } from "./dataset.ts";
import { findDataset } from "./registry.ts";

/** A public data set's files, by their paths within it. */
export type DatasetContents = Map<string, Uint8Array>;

/** The files that `@reference` stands for, which are then read like any others. `obtain` gives checked contents. */
export async function datasetFiles(
  reference: string,
  obtain: (dataset: PublicDataset) => Promise<DatasetContents>,
): Promise<SourceFile[]> {
  const dataset = findDataset(reference);
  const isWanted = ({ split }: Pick<DatasetSource, "split">): boolean => !dataset.split || split === dataset.split;
  if (!isPublic(dataset)) {
    const documents = (await import("./generate.ts")).generate(dataset).filter(isWanted);
    return [memoryFile(`@${reference}.jsonl`, toJsonLines(documents))];
  }
  const contents = await obtain(dataset);
  const [folder] = dataset.name.split("/");
  return dataset.sources
    .filter(isWanted)
    .flatMap((source) => filesOf(source, contents))
    .map(([path, bytes]) => memoryFile(`@${folder}/${path}`, bytes));
}

export function isFolder({ path }: { path: string }): boolean {
  return path.endsWith("/");
}

function filesOf(source: DatasetSource, contents: DatasetContents): [path: string, bytes: Uint8Array][] {
  const isOwn = (path: string): boolean => (isFolder(source) ? path.startsWith(source.path) : path === source.path);
  return [...contents].filter(([path]) => isOwn(path)).sort(([a], [b]) => compareText(a, b));
}

const digest = (bytes: Uint8Array): string => bytesToHex(sha256(bytes));

/** Refuses contents that are not those of the registry. `origin` says where they came from. */
export function checked(
  dataset: PublicDataset,
  contents: DatasetContents,
  origin: string,
  remedy: string,
): DatasetContents {
  for (const source of dataset.sources) {
    const files = filesOf(source, contents).map(([path, bytes]) => [digest(bytes), baseName(path)]);
    const listing = files.map((file) => `${file.join("  ")}\n`).join("");
    const found = isFolder(source) ? digest(new TextEncoder().encode(listing)) : files[0]?.[0];
    if (found === source.sha256) continue;
    const fault = files.length
      ? `has the wrong hash (SHA-256 ${found.slice(0, 12)}…, not ${source.sha256.slice(0, 12)}…)`
      : "is missing";
    throw new InputError(`${dataset.title} from ${origin} was not used, because its ${source.path} ${fault}.`, remedy);
  }
  return contents;
}

/** A zip that cannot be opened has no files, which `checked` then reports. */
export async function unpack(archive: Uint8Array): Promise<DatasetContents> {
  const files = await unzip("", archive, zipBudget()).catch(() => []);
  return new Map(await Promise.all(files.map(async ({ path, bytes }) => [path.slice(1), await bytes()] as const)));
}

/** For `datasetFiles`, with the zip that a page fetched. */
export function fromSite(archive: Blob): (dataset: PublicDataset) => Promise<DatasetContents> {
  const remedy = "Reload the page. If you run this site, build it again.";
  return async (dataset) =>
    checked(dataset, await unpack(new Uint8Array(await archive.arrayBuffer())), "this site", remedy);
}
