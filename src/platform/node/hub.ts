import { randomUUID } from "node:crypto";
import { existsSync } from "node:fs";
import { readFile, rename, rm } from "node:fs/promises";
import { basename, dirname, join, resolve } from "node:path";
import { InputError } from "../../lib/core/errors.ts";
import { megabytes } from "../../lib/core/wording.ts";
import type { SourceFile } from "../../lib/corpus/source.ts";
import { ModelFolder, SETTINGS_FILE } from "../../lib/models/folder.ts";
import type { OpenOptions } from "../../lib/models/kind.ts";
import { offeredEncoder } from "../../lib/models/transformer/catalogue.ts";
import type { Encoder } from "../../lib/models/transformer/encoder.ts";
import { HEAD_FILE } from "../../lib/models/transformer/head.ts";
import { onnxFiles } from "../../lib/models/transformer/onnx/files.ts";
import { classNames } from "../../lib/models/transformer/onnx/scheme.ts";
import { readEncoder, readEncoderSize } from "../../lib/models/transformer/read.ts";
import { readVocabulary, tokeniserKind } from "../../lib/models/transformer/read-vocabulary.ts";
import { requireExportable } from "../../lib/models/transformer/save.ts";
import { sourceFiles } from "./files.ts";
import type { HubClient } from "./hub-client.ts";
import { type HubFile, type HubListing, hasListedHash, looksWhole } from "./hub-files.ts";
import { note, status } from "./log.ts";
import { type Content, save } from "./output.ts";
import { modelCache } from "./places.ts";

const HUB_ID = /^\w[\w.-]*\/\w[\w.-]*(?<!\.model|\.zip)$/;
const SAFETENSORS = /^model(?:-\d+-of-\d+)?\.safetensors(?:\.index\.json)?$/;

/**
 * The files of a model folder, or of a hub model, which is downloaded the first time. Its weights come only if its
 * settings are of a model that Spanbook can read, and pass `check`. For "onnx" a BERT's safetensors will do.
 */
export async function encoderFiles(
  idOrFolder: string,
  format: "safetensors" | "onnx" = "safetensors",
  check?: (settings: ModelFolder) => Promise<unknown>,
): Promise<SourceFile[]> {
  if (!isHubModel(idOrFolder)) return sourceFiles([idOrFolder]);
  const offered = offeredEncoder(idOrFolder);
  const { id, revision } = offered ?? { id: idOrFolder, revision: "main" };
  const { sha = revision, siblings } = await listingOf(id, revision);
  const cached = async (names: string[]): Promise<SourceFile[]> => {
    const paths: string[] = [];
    for (const file of siblings) if (names.includes(file.rfilename)) paths.push(await cachedFile(id, sha, file));
    return sourceFiles(paths);
  };
  const listed = siblings.map(({ rfilename }) => rfilename);
  const graph = format === "onnx" ? onnxFiles(listed) : [];
  const weights = graph.length > 0 ? graph : listed.filter((name) => SAFETENSORS.test(name));
  if (weights.length === 0) {
    throw new InputError(`${id} has no weights in ${format} format.`, "Choose a model that has, or convert this one.");
  }
  const settings = await cached(listed.filter((name) => SETTINGS_FILE.test(name)));
  const folder = new ModelFolder(settings);
  await check?.(folder);
  if (graph.length > 0) await tokeniserKind(folder);
  else if (!offered) {
    if (format === "onnx") await requireExportable(folder);
    await readEncoderSize(folder);
    await readVocabulary(folder);
  }
  return [...settings, ...(await cached(weights))];
}

/** The files for `withOnnx` and `openOnnxTagger`. A hub model that cannot tag is refused before its weights come. */
export function classifierFiles(idOrFolder: string, { tagNames }: OpenOptions = {}): Promise<SourceFile[]> {
  return encoderFiles(idOrFolder, "onnx", async (folder) => folder.has(HEAD_FILE) || classNames(folder, tagNames));
}

export async function loadEncoder(idOrFolder: string): Promise<Encoder> {
  return readEncoder(await encoderFiles(idOrFolder), encoderName(idOrFolder));
}

/** A saved model records this, so of a folder it is only the last part of the path. */
export function encoderName(idOrFolder: string): string {
  return isHubModel(idOrFolder) ? (offeredEncoder(idOrFolder)?.id ?? idOrFolder) : basename(resolve(idOrFolder));
}

/** What is on the disk wins, and a name in a folder that exists is a mistyped path, which is not sent to the hub. */
export function isHubModel(name: string): boolean {
  if (existsSync(name)) return false;
  return offeredEncoder(name) !== undefined || (HUB_ID.test(name) && !existsSync(dirname(name)));
}

async function clientFor(id: string): Promise<HubClient> {
  return new (await import("./hub-client.ts")).HubClient(id);
}

/** Kept on the disk, so that a model stays at the revision that was first fetched, and needs no network again. */
async function listingOf(id: string, revision: string): Promise<HubListing> {
  const path = join(modelCache(), id, `${revision}.json`);
  if (existsSync(path)) return JSON.parse(await readFile(path, "utf8"));
  const listing = await (await clientFor(id)).listing(revision);
  await store(path, JSON.stringify(listing));
  return listing;
}

async function cachedFile(id: string, revision: string, file: HubFile): Promise<string> {
  const { rfilename: name, size = 0 } = file;
  const path = join(modelCache(), id, revision, name);
  if (await looksWhole(path, file)) return path;
  const client = await clientFor(id);
  note(`Downloading ${name} of ${id}${size >= 1e5 ? ` (${megabytes(size)})` : ""}`);
  async function* chunks(): AsyncGenerator<Uint8Array> {
    let received = 0;
    for await (const chunk of client.download(revision, name)) {
      received += chunk.length;
      status(`${name} of ${id}: ${megabytes(received)}`);
      yield chunk;
    }
  }
  await store(path, chunks(), async (part) => {
    if ((await looksWhole(part, file)) && (await hasListedHash(part, file))) return;
    throw client.failure(`what came is not its ${name}, but perhaps a proxy's page`);
  }).finally(() => status(""));
  return path;
}

async function store(path: string, content: Content, check?: (part: string) => Promise<void>): Promise<void> {
  // Shards on several machines may fill one cache at the same moment, and their process ids may be equal.
  const part = `${path}.${randomUUID()}.part`;
  try {
    await save(part, content);
    await check?.(part);
    await rename(part, path);
  } finally {
    await rm(part, { force: true }).catch(() => {});
  }
}
