import { sum } from "../core/math.ts";
import type { SourceFile } from "../corpus/source.ts";

/** Bytes that are at hand, or that are made when their turn comes. */
export type Part = Uint8Array | { length: number; make(): Uint8Array };

interface LazyFile extends SourceFile {
  chunks(): Iterable<Uint8Array>;
}

export function lengthOf(parts: readonly Part[]): number {
  return sum(parts.map(({ length }) => length));
}

function* chunksOf(parts: readonly Part[]): Generator<Uint8Array> {
  for (const part of parts) yield "make" in part ? part.make() : part;
}

export function joinParts(parts: readonly Part[]): Uint8Array {
  const whole = new Uint8Array(lengthOf(parts));
  let at = 0;
  for (const chunk of chunksOf(parts)) {
    whole.set(chunk, at);
    at += chunk.length;
  }
  return whole;
}

/** A large file that takes no memory of its own until it is read whole. */
export function lazyFile(path: string, parts: readonly Part[]): LazyFile {
  return { path, size: lengthOf(parts), chunks: () => chunksOf(parts), bytes: async () => joinParts(parts) };
}

/** Makes no copy of the whole file in this thread's memory. */
export async function blobOf(file: SourceFile): Promise<Blob> {
  if (file.blob) return file.blob;
  const parts: Blob[] = [];
  for (const chunk of await chunksIn(file)) {
    const part = new Blob([chunk as BlobPart]);
    // Reading waits until the browser has taken the bytes from this process, so that copies do not pile up here.
    await part.slice(0, 1).arrayBuffer();
    parts.push(part);
  }
  return new Blob(parts);
}

export async function chunksIn(file: SourceFile | LazyFile): Promise<Iterable<Uint8Array>> {
  return "chunks" in file ? file.chunks() : [await file.bytes()];
}
