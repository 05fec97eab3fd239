import { randomUUID } from "node:crypto";
import { createWriteStream, existsSync } from "node:fs";
import { mkdir, readFile, rename, rm, stat } from "node:fs/promises";
import { basename, dirname, join, resolve } from "node:path";
import { pipeline } from "node:stream/promises";
import { z } from "zod";
import { InputError, messageOf } from "../../lib/core/errors.ts";
import { megabytes } from "../../lib/core/wording.ts";
import type { SourceFile } from "../../lib/corpus/source.ts";
import { offeredEncoder } from "../../lib/models/transformer/catalogue.ts";
import type { Encoder } from "../../lib/models/transformer/encoder.ts";
import { SETTINGS_FILE } from "../../lib/models/transformer/folder.ts";
import { onnxFiles } from "../../lib/models/transformer/onnx/files.ts";
import { readEncoder } from "../../lib/models/transformer/read.ts";
import { sourceFiles } from "./files.ts";
import { note, status } from "./log.ts";
import { save } from "./output.ts";
import { modelCache } from "./places.ts";

const HUB_ID = /^\w[\w.-]*\/\w[\w.-]*(?<!\.model|\.zip)$/;
const Listing = z.object({
  sha: z
    .string()
    .regex(/^[\da-f]{40}$/)
    .optional(),
  siblings: z.array(z.object({ rfilename: z.string() })),
});
type Listing = z.infer<typeof Listing>;

const safetensorFiles = (names: string[]): string[] =>
  names.filter((name) => /^model(?:-\d+-of-\d+)?\.safetensors(?:\.index\.json)?$/.test(name));
const WEIGHTS = {
  safetensors: safetensorFiles,
  /** Safetensors will do, because `withOnnx` makes a BERT's graph from them. */
  onnx: (names: string[]): string[] => (onnxFiles(names).length > 0 ? onnxFiles(names) : safetensorFiles(names)),
};

/** The files of a model folder, or of a hub model, which is downloaded the first time. */
export async function encoderFiles(
  idOrFolder: string,
  format: keyof typeof WEIGHTS = "safetensors",
): Promise<SourceFile[]> {
  if (!isHubModel(idOrFolder)) return sourceFiles([idOrFolder]);
  const { id, revision } = offeredEncoder(idOrFolder) ?? { id: idOrFolder, revision: "main" };
  const cache = join(modelCache(), id);
  const { sha = revision, siblings } = await listingOf(id, revision, join(cache, `${revision}.json`));
  const listed = siblings.map(({ rfilename }) => rfilename);
  const weights = WEIGHTS[format](listed);
  if (weights.length === 0) {
    throw new InputError(`${id} has no weights in ${format} format.`, "Choose a model that has, or convert this one.");
  }
  for (const name of [...listed.filter((name) => SETTINGS_FILE.test(name)), ...weights]) {
    const path = join(cache, sha, name);
    if (!existsSync(path)) await download(id, `${id}/resolve/${sha}/${name}`, path, `${name} of ${id}`);
  }
  return sourceFiles([join(cache, sha)]);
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

/** Kept on the disk, so that a model stays at the revision that was first fetched, and needs no network again. */
async function listingOf(id: string, revision: string, path: string): Promise<Listing> {
  if (existsSync(path)) return Listing.parse(JSON.parse(await readFile(path, "utf8")));
  const response = await request(id, `api/models/${id}/revision/${revision}`);
  const listing = Listing.safeParse(await response.json().catch(() => undefined));
  if (!listing.success) throw unreachable(id, "its answer is not a list of files");
  await save(path, JSON.stringify(listing.data));
  return listing.data;
}

/** Shards on several machines may fill one cache at the same moment, and their process ids may be equal. */
function ownPart(path: string): string {
  return `${path}.${randomUUID()}.part`;
}

function endpoint(): string {
  return (process.env.HF_ENDPOINT || "https://huggingface.co").replace(/\/+$/, "");
}

function unreachable(id: string, reason: string): InputError {
  return new InputError(
    `${id} could not be downloaded from ${endpoint()} (${reason}).`,
    "Check the network, set HF_ENDPOINT to a mirror, or give a folder that holds the model.",
  );
}

function reasonOf(error: unknown): string {
  return messageOf((error instanceof Error && error.cause) || error) || "no connection";
}

async function request(id: string, path: string): Promise<Response> {
  const response = await fetch(`${endpoint()}/${path}`).catch((error: unknown) => {
    throw unreachable(id, reasonOf(error));
  });
  if (response.ok) return response;
  await response.body?.cancel();
  if (![401, 403, 404].includes(response.status)) throw unreachable(id, `HTTP ${response.status}`);
  throw new InputError(
    `${id} is neither a folder here nor a model that ${endpoint()} gives out (HTTP ${response.status}).`,
    "Check the name. Download a private or gated model yourself, and give its folder.",
  );
}

async function download(id: string, address: string, path: string, title: string): Promise<void> {
  const response = await request(id, address);
  const size = response.headers.has("content-encoding") ? 0 : Number(response.headers.get("content-length"));
  note(`Downloading ${title}${size >= 1e5 ? ` (${megabytes(size)})` : ""}`);
  async function* chunks(): AsyncGenerator<Uint8Array> {
    let received = 0;
    try {
      for await (const chunk of response.body ?? []) {
        received += chunk.length;
        status(`${title}: ${megabytes(received)}`);
        yield chunk;
      }
    } catch (error) {
      throw unreachable(id, reasonOf(error));
    }
  }
  const part = ownPart(path);
  await mkdir(dirname(path), { recursive: true });
  try {
    await pipeline(chunks, createWriteStream(part));
    if (size && (await stat(part)).size !== size) throw unreachable(id, "the download was cut short");
    await rename(part, path);
  } finally {
    status("");
    await rm(part, { force: true });
  }
}
