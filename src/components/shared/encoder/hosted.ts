import { InputError } from "../../../lib/core/errors.ts";
import {
  chunksOf,
  type HostedChunk,
  type HostedEncoder,
  MANIFEST_PATH,
  type Manifest,
} from "../../../lib/models/transformer/hosted.ts";
import type { PickedEncoder } from "../../../lib/models/transformer/picked.ts";
import { href } from "../../site.ts";
import { sha256Of } from "./digest.ts";

/** It holds public weights only, never anything of the reader's. */
export const MODEL_CACHE = "spanbook-models";

const addressOf = ({ name }: HostedChunk): string => href(MANIFEST_PATH).replace(/[^/]+$/, name);

/** Storage may be missing, forbidden or full, and then every visit downloads again. */
async function inStorage<T>(work: () => Promise<T>): Promise<T | undefined> {
  try {
    return await work();
  } catch {
    return undefined;
  }
}

/** Looks without opening the cache, which would create it. */
function stored(address: string): Promise<Response | undefined> {
  return inStorage(() => caches.match(address, { cacheName: MODEL_CACHE }));
}

function store(address: string, response: Response): Promise<void> {
  return inStorage(async () => (await caches.open(MODEL_CACHE)).put(address, response));
}

/** The site's encoders. When it cannot be reached, those that it had at the last download. */
export async function hostedEncoders(): Promise<HostedEncoder[]> {
  const fresh = await fetch(href(MANIFEST_PATH), { cache: "no-cache" }).catch(() => undefined);
  const response = fresh?.ok ? fresh : await stored(href(MANIFEST_PATH));
  const manifest: Partial<Manifest> | undefined = await response?.json().catch(() => undefined);
  return manifest?.encoders ?? [];
}

/** How much of an encoder is not on this device. */
export async function missingBytes(encoder: HostedEncoder): Promise<number> {
  let bytes = 0;
  for (const chunk of chunksOf(encoder)) if (!(await stored(addressOf(chunk)))) bytes += chunk.size;
  return bytes;
}

export async function hasStoredEncoders(): Promise<boolean> {
  return (await inStorage(() => caches.has(MODEL_CACHE))) ?? false;
}

export async function removeStoredEncoders(): Promise<void> {
  await inStorage(() => caches.delete(MODEL_CACHE));
}

export const hostedId = ({ id, revision }: HostedEncoder): string => `${id}@${revision}`;

/** From the cache where it can be, and otherwise from the site. `onBytes` hears of each piece that is downloaded. */
export async function fetchEncoder(
  encoder: HostedEncoder,
  all: HostedEncoder[],
  signal: AbortSignal,
  onBytes: (bytes: number) => void,
): Promise<PickedEncoder> {
  const files: PickedEncoder["files"] = [];
  for (const { path, chunks } of encoder.files) {
    const parts: Blob[] = [];
    for (const chunk of chunks) parts.push((await storedChunk(chunk)) ?? (await download(chunk, signal, onBytes)));
    files.push({ path, file: new Blob(parts) });
  }
  signal.throwIfAborted();
  await store(href(MANIFEST_PATH), Response.json({ encoders: all }));
  return { name: encoder.id, id: hostedId(encoder), files };
}

async function storedChunk(chunk: HostedChunk): Promise<Blob | undefined> {
  // Copied into memory, so that it outlives the cache's removal.
  const bytes = await inStorage(async () => (await stored(addressOf(chunk)))?.arrayBuffer());
  const blob = bytes && new Blob([bytes]);
  return blob && (await sha256Of(blob)) === chunk.sha256 ? blob : undefined;
}

async function download(chunk: HostedChunk, signal: AbortSignal, onBytes: (bytes: number) => void): Promise<Blob> {
  const parts: BlobPart[] = [];
  try {
    const response = await fetch(addressOf(chunk), { signal, cache: "no-store" });
    if (!response.ok || !response.body) throw new Error("not served");
    const reader = response.body.getReader();
    for (let next = await reader.read(); !next.done; next = await reader.read()) {
      parts.push(next.value);
      onBytes(next.value.length);
    }
  } catch {
    signal.throwIfAborted();
    throw new InputError("The encoder could not be downloaded from this site.", "Check the network, and try again.");
  }
  const blob = new Blob(parts);
  if ((await sha256Of(blob)) !== chunk.sha256) {
    throw new InputError("The encoder arrived damaged or cut short, and was not kept.", "Try again.");
  }
  await store(addressOf(chunk), new Response(blob));
  return blob;
}
