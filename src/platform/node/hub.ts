import { existsSync } from "node:fs";
import { readFile } from "node:fs/promises";
import { basename, dirname, join, resolve } from "node:path";
import { InputError } from "../../lib/core/errors.ts";
import type { SourceFile } from "../../lib/corpus/source.ts";
import { ModelFolder, settingsFiles } from "../../lib/models/folder.ts";
import type { OpenOptions, WeightFormat } from "../../lib/models/kind.ts";
import { type OfferedModel, offeredModel } from "../../lib/models/transformer/catalogue.ts";
import { readConfig } from "../../lib/models/transformer/config.ts";
import type { Encoder } from "../../lib/models/transformer/encoder.ts";
import { HEAD_FILE } from "../../lib/models/transformer/head.ts";
import { onnxFiles } from "../../lib/models/transformer/onnx/files.ts";
import { classNames } from "../../lib/models/transformer/onnx/scheme.ts";
import { readEncoder } from "../../lib/models/transformer/read.ts";
import { tokeniserKind } from "../../lib/models/transformer/read-tokenizer.ts";
import { readVocabulary } from "../../lib/models/transformer/read-vocabulary.ts";
import { weightFiles } from "../../lib/models/transformer/weight-files.ts";
import { sourceFiles } from "./files.ts";
import type { HubClient } from "./hub-client.ts";
import { download } from "./hub-download.ts";
import { type HubFile, type HubListing, looksWhole } from "./hub-files.ts";
import { save } from "./output.ts";
import { modelCache } from "./places.ts";

const HUB_ID = /^\w[\w.-]*\/\w[\w.-]*(?<!\.model|\.zip)$/;

/**
 * The files of a model folder, or of a hub model, which is downloaded the first time. Its weights come only if its
 * settings are of a model that Spanbook can read, and pass `check`. For "onnx" weights that convert will do, and for
 * "safetensors" so will a pytorch_model.bin.
 */
export async function encoderFiles(
  idOrFolder: string,
  format: WeightFormat = "safetensors",
  check?: (settings: ModelFolder) => Promise<unknown>,
): Promise<SourceFile[]> {
  if (!isHubModel(idOrFolder)) return sourceFiles([idOrFolder]);
  const offered = offeredModel(idOrFolder);
  const { id, revision } = offered ?? { id: idOrFolder, revision: "main" };
  const { sha = revision, siblings } = await listingOf(id, revision);
  const cached = async (names: string[]): Promise<SourceFile[]> => {
    const paths: string[] = [];
    for (const file of siblings) if (names.includes(file.rfilename)) paths.push(await cachedFile(id, sha, file));
    return sourceFiles(paths);
  };
  const isHere = (names: string[]): boolean => names.every((name) => existsSync(join(modelCache(), id, sha, name)));
  const listed = siblings.map(({ rfilename }) => rfilename);
  const [graph, weights] = [format === "onnx" ? onnxFiles(listed) : [], weightFiles(listed)];
  if (graph.length + weights.length === 0) {
    const lacked = `model.safetensors${format === "onnx" ? ", .onnx file" : ""} or pytorch_model.bin`;
    throw new InputError(`${id} has no ${lacked}.`, "Choose a model that has, or convert this one.");
  }
  const settings = await cached(settingsFiles(listed));
  const folder = new ModelFolder(settings);
  await check?.(folder);
  // Safetensors also serve for training further, so they are taken unless the graph is here already.
  const prefersWeights = weights.some((name) => name.endsWith(".safetensors")) && !isHere(graph);
  const takesGraph = graph.length > 0 && !(prefersWeights && (await readConfig(folder).catch(() => false)));
  if (!offered && !isHere(takesGraph ? graph : weights)) {
    if (!takesGraph) await readConfig(folder);
    await (format === "onnx" ? tokeniserKind(folder) : readVocabulary(folder));
  }
  return [...settings, ...(await cached(takesGraph ? graph : weights))];
}

/** The files for `openOnnxTagger`. A hub model that cannot tag is refused before its weights come. */
export function classifierFiles(
  idOrFolder: string,
  { tagNames }: OpenOptions = {},
  format: WeightFormat = "onnx",
): Promise<SourceFile[]> {
  return encoderFiles(idOrFolder, format, async (folder) => folder.has(HEAD_FILE) || classNames(folder, tagNames));
}

export async function loadEncoder(idOrFolder: string): Promise<Encoder> {
  return readEncoder(await encoderFiles(idOrFolder), encoderName(idOrFolder));
}

/** A saved model records this, so of a folder it is only the last part of the path. */
export function encoderName(idOrFolder: string): string {
  return isHubModel(idOrFolder) ? (offeredModel(idOrFolder)?.id ?? idOrFolder) : basename(resolve(idOrFolder));
}

/** What is on the disk wins, and a name in a folder that exists is a mistyped path, which is not sent to the hub. */
export function isHubModel(name: string): boolean {
  if (existsSync(name)) return false;
  return offeredModel(name) !== undefined || (HUB_ID.test(name) && !existsSync(dirname(name)));
}

/** Told without the network. */
export function isDownloaded({ id, revision }: OfferedModel): boolean {
  return existsSync(join(modelCache(), id, revision, "model.safetensors"));
}

async function clientFor(id: string): Promise<HubClient> {
  return new (await import("./hub-client.ts")).HubClient(id);
}

/** Kept on the disk, so that a model stays at the revision that was first fetched, and needs no network again. */
async function listingOf(id: string, revision: string): Promise<HubListing> {
  const path = join(modelCache(), id, `${revision}.json`);
  if (existsSync(path)) return JSON.parse(await readFile(path, "utf8"));
  const listing = await (await clientFor(id)).listing(revision);
  await save(path, JSON.stringify(listing));
  return listing;
}

async function cachedFile(id: string, revision: string, file: HubFile): Promise<string> {
  const path = join(modelCache(), id, revision, file.rfilename);
  if (!(await looksWhole(path, file))) await download(await clientFor(id), revision, file, path);
  return path;
}
