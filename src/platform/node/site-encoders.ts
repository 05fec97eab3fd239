import { createHash } from "node:crypto";
import { existsSync } from "node:fs";
import { readdir, rm } from "node:fs/promises";
import { basename, dirname, join } from "node:path";
import { InputError, messageOf } from "../../lib/core/errors.ts";
import { listed } from "../../lib/core/wording.ts";
import { DEFAULT_ENCODER, OFFERED_MODELS, type OfferedModel } from "../../lib/models/transformer/catalogue.ts";
import {
  chunksOf,
  type HostedChunk,
  type HostedEncoder,
  MANIFEST_PATH,
  type Manifest,
} from "../../lib/models/transformer/hosted.ts";
import { encoderFiles, isDownloaded } from "./hub.ts";
import { save } from "./output.ts";
import { modelCache } from "./places.ts";

/** Some hosts take no file of 25 MiB or more. */
const CHUNK_BYTES = 20 * 2 ** 20;
/** How long the hub may take over its first answer, in milliseconds. */
const PATIENCE = 8000;

export interface Publishing {
  /** The keys of the encoders to download if need be, separated by commas; or "all", or "none". */
  wanted?: string;
  chunkBytes?: number;
  patience?: number;
}

/** Puts in a built site the wanted encoders and those already downloaded. One that cannot be had is left out. */
export async function publishEncoders(site: string, options: Publishing = {}): Promise<Manifest> {
  const { wanted, chunkBytes = CHUNK_BYTES, patience = PATIENCE } = options;
  const folder = dirname(join(site, MANIFEST_PATH));
  const manifest: Manifest = { encoders: [] };
  for (const offered of chosen(wanted)) {
    try {
      manifest.encoders.push(await publish(offered, folder, chunkBytes, patience));
    } catch (error) {
      console.error(`The site goes without ${offered.title} for now. ${messageOf(error)}`);
      console.error("All that does not need it works, and the next start tries again.");
    }
  }
  await save(join(site, MANIFEST_PATH), JSON.stringify(manifest));
  const kept = [basename(MANIFEST_PATH), ...manifest.encoders.flatMap(chunksOf).map(({ name }) => name)];
  for (const name of await readdir(folder)) if (!kept.includes(name)) await rm(join(folder, name), { force: true });
  return manifest;
}

function chosen(wanted = ""): OfferedModel[] {
  const keys = wanted.split(/[\s,]+/).filter(Boolean);
  const known = [...OFFERED_MODELS.map(({ key }) => key), "all", "none"];
  const unknown = keys.find((key) => !known.includes(key));
  if (unknown) throw new InputError(`SPANBOOK_ENCODERS names "${unknown}".`, `It takes ${listed(known)}.`);
  if (keys.includes("none")) return [];
  const isWanted = ({ key }: OfferedModel): boolean => [DEFAULT_ENCODER.key, ...keys].includes(key);
  return OFFERED_MODELS.filter((offered) => keys.includes("all") || isWanted(offered) || isDownloaded(offered));
}

/** Fails if the hub has not listed the encoder's files in time: a firewall may neither answer nor refuse. */
function silence(offered: OfferedModel, patience: number): Promise<never> {
  return new Promise((_, reject) => {
    const check = (): void => {
      if (existsSync(join(modelCache(), offered.id, `${offered.revision}.json`))) return;
      reject(new InputError("The hub did not answer.", "Check the network, or set HF_ENDPOINT to a mirror."));
    };
    setTimeout(check, patience).unref();
  });
}

async function publish(
  offered: OfferedModel,
  folder: string,
  chunkBytes: number,
  patience: number,
): Promise<HostedEncoder> {
  const { key, id, revision, title } = offered;
  const files: HostedEncoder["files"] = [];
  for (const source of await Promise.race([encoderFiles(id), silence(offered, patience)])) {
    const path = basename(source.path);
    const bytes = await source.bytes();
    const chunks: HostedChunk[] = [];
    for (let at = 0; at < bytes.length; at += chunkBytes) {
      chunks.push(await saveChunk(folder, bytes.subarray(at, at + chunkBytes)));
    }
    files.push({ path, chunks });
  }
  return { key, id, revision, title, files };
}

async function saveChunk(folder: string, bytes: Uint8Array): Promise<HostedChunk> {
  const sha256 = createHash("sha256").update(bytes).digest("hex");
  const name = `${sha256.slice(0, 20)}.bin`;
  if (!existsSync(join(folder, name))) await save(join(folder, name), bytes);
  return { name, size: bytes.length, sha256 };
}
