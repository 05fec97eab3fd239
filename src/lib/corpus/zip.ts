import type { FileEntry } from "@zip.js/zip.js";
import crc32 from "crc-32";
import { inflateSync } from "fflate";
import { compareText } from "../core/collections.ts";
import { InputError, isInputError } from "../core/errors.ts";
import { LIMITS } from "../core/limits.ts";
import { wholeMegabytes } from "../core/wording.ts";
import { memoryFile, type SourceFile } from "./source.ts";

/** What all the archives of one load may still unpack. */
export interface ZipBudget {
  bytes: number;
  entries: number;
}

/** An entry's data follows this header, a name and an extra field, whose lengths end the header. */
const LOCAL_HEADER = 30;

export function zipBudget(): ZipBudget {
  // A brat document is two files, and macOS adds a shadow of each.
  return { bytes: LIMITS.unzippedBytes, entries: 5 * LIMITS.documents };
}

export function isZip(bytes: Uint8Array): boolean {
  return bytes[0] === 0x50 && bytes[1] === 0x4b && [0x0304, 0x0506].includes((bytes[2] << 8) | bytes[3]);
}

export function isGzip(bytes: Uint8Array): boolean {
  return bytes[0] === 0x1f && bytes[1] === 0x8b;
}

/** The files in a zip, named as if it were a folder. Nothing is unpacked until the sizes are known to fit. */
export async function unzip(file: string, bytes: Uint8Array, budget: ZipBudget): Promise<SourceFile[]> {
  const { Uint8ArrayReader, ZipReader } = await import("@zip.js/zip.js/lib/zip-core-custom.js");
  const left = { ...budget };
  const entries: FileEntry[] = [];
  let place = file;
  try {
    const reader = new ZipReader(new Uint8ArrayReader(bytes), { filenameValidation: "tolerant" });
    for await (const entry of reader.getEntriesGenerator()) {
      spend(left, Math.max(entry.compressedSize, entry.uncompressedSize), 1, file);
      if (!entry.directory && !entry.filename.endsWith("\\")) entries.push(entry);
    }
    Object.assign(budget, left);
    const files = entries.map((entry) => {
      place = `${file}/${entry.filename.replaceAll("\\", "/")}`;
      return memoryFile(place, contentOf(entry, bytes, place));
    });
    return files.sort((a, b) => compareText(a.path, b.path));
  } catch (error) {
    if (isInputError(error)) throw error;
    const remedy = "Get a new copy, or unpack it and load the folder.";
    throw new InputError("The zip is damaged, or packed in an unusual way.", remedy, { file: place });
  }
}

/** The library's own `getData` sets up streams for each entry, and takes fifty times as long over a zip of notes. */
function contentOf(entry: FileEntry, zip: Uint8Array, file: string): Uint8Array {
  if (entry.encrypted) throw new InputError("The zip has a password.", "Unpack it and load the folder.", { file });
  const header = new DataView(zip.buffer, zip.byteOffset + entry.offset, LOCAL_HEADER);
  const start = entry.offset + LOCAL_HEADER + header.getUint16(26, true) + header.getUint16(28, true);
  const data = zip.subarray(start, start + entry.compressedSize);
  const out = new Uint8Array(entry.uncompressedSize);
  if (entry.compressionMethod === 0) out.set(data);
  else inflateSync(data, { out });
  if (crc32.buf(out) >>> 0 !== entry.crc32) throw new Error("The checksum is wrong.");
  return out;
}

/** The file in a gzip file, named without its ".gz". */
export async function gunzip(file: string, bytes: Uint8Array, budget: ZipBudget): Promise<SourceFile> {
  const counter = new TransformStream<Uint8Array, Uint8Array>({
    transform(chunk, controller): void {
      spend(budget, chunk.length, 0, file);
      controller.enqueue(chunk);
    },
  });
  try {
    const stream = new Blob([bytes as BlobPart]).stream().pipeThrough(new DecompressionStream("gzip"));
    const content = await new Response(stream.pipeThrough(counter)).arrayBuffer();
    return memoryFile(file.replace(/\.gz$/i, ""), new Uint8Array(content));
  } catch {
    spend(budget, 0, 0, file);
    throw new InputError("This gzip file is damaged.", "Get a new copy, or unpack it and load the result.", { file });
  }
}

function spend(budget: ZipBudget, bytes: number, entries: number, file: string): void {
  budget.bytes -= bytes;
  budget.entries -= entries;
  if (budget.bytes >= 0 && budget.entries >= 0) return;
  const limit = budget.bytes < 0 ? wholeMegabytes(LIMITS.unzippedBytes) : `${zipBudget().entries} files`;
  throw new InputError(`This unpacks to more than the limit of ${limit}.`, "Load a part of it.", { file });
}
