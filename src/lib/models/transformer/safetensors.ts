import { z } from "zod";
import { InputError } from "../../core/errors.ts";
import { thousands } from "../../core/wording.ts";
import type { SourceFile } from "../../corpus/source.ts";
import { joinParts, lazyFile } from "../lazy-file.ts";
import { sizeOf, type Weight } from "./encoder.ts";

const Count = z.int().nonnegative();
const Entry = z.object({ dtype: z.string(), shape: z.array(Count), data_offsets: z.tuple([Count, Count]) });
const Header = z.record(z.string(), Entry);
const WIDTHS: Record<string, number | undefined> = { F32: 4, F16: 2, BF16: 2 };

export const COPY_AGAIN = "Download or copy the model again.";

/** Each tensor's name, with a function that decodes it. The values may be a view of the file's bytes. */
export type StoredWeights = Map<string, () => Weight>;

/** What each file from `safetensorsFile` is made of, so that a model that was just trained is read without a copy. */
const written = new WeakMap<SourceFile, Record<string, Weight>>();

export async function safetensorsIn(file: SourceFile): Promise<StoredWeights> {
  const weights = written.get(file);
  if (!weights) return readSafetensors(await file.bytes(), file.path, file.isFresh);
  return new Map(Object.entries(weights).map(([name, weight]) => [name, () => weight]));
}

/** Tensors that are never asked for may be of any type. Fresh bytes may be changed. */
export function readSafetensors(bytes: Uint8Array, file: string, areFresh = false): StoredWeights {
  const { header, dataStart } = readHeader(bytes, file);
  const size = Object.values(header).reduce((most, entry) => Math.max(most, dataStart + entry.data_offsets[1]), 0);
  if (size > bytes.length) {
    const fault = `This file is cut short: it has ${thousands(bytes.length)} of its ${thousands(size)} bytes.`;
    throw new InputError(fault, COPY_AGAIN, { file });
  }
  // Early files do not align their data. Moving it saves a copy of every tensor.
  const start = areFresh ? dataStart - (dataStart % 4) : dataStart;
  if (start < dataStart) bytes.copyWithin(start, dataStart);
  const decode = (name: string): Weight => {
    const { dtype, shape, data_offsets: offsets } = header[name];
    const width = WIDTHS[dtype];
    if (!width) throw new InputError(`${name} is stored as ${dtype}.`, "Use weights in F32, F16 or BF16.", { file });
    const data = bytes.subarray(start + offsets[0], start + offsets[1]);
    if (data.length !== width * sizeOf(shape)) throw new InputError(`${name} is damaged.`, COPY_AGAIN, { file });
    return { shape, values: floatsOf(data, dtype) };
  };
  return new Map(Object.keys(header).map((name) => [name, () => decode(name)]));
}

function readHeader(bytes: Uint8Array, file: string): { header: z.infer<typeof Header>; dataStart: number } {
  try {
    const dataStart = 8 + Number(new DataView(bytes.buffer, bytes.byteOffset, bytes.length).getBigUint64(0, true));
    if (dataStart > bytes.length) throw new RangeError("The header is longer than the file.");
    const { __metadata__, ...entries } = JSON.parse(new TextDecoder().decode(bytes.subarray(8, dataStart)));
    return { header: Header.parse(entries), dataStart };
  } catch {
    refuseLfsPointer(bytes, file);
    throw new InputError("This is not a safetensors file, or it is cut short.", COPY_AGAIN, { file });
  }
}

export function refuseLfsPointer(bytes: Uint8Array, file: string): void {
  if (!new TextDecoder().decode(bytes.subarray(0, 64)).includes("git-lfs")) return;
  throw new InputError("This is a Git LFS pointer, not the weights.", "Run `git lfs pull` there.", { file });
}

export function floatsOf(data: Uint8Array, dtype: string): Float32Array {
  // A tensor need not be aligned in its file.
  const { buffer, byteOffset, length } = data.byteOffset % 4 === 0 ? data : new Uint8Array(data);
  if (dtype === "F32") return new Float32Array(buffer, byteOffset, length / 4);
  const halves = new Uint16Array(buffer, byteOffset, length / 2);
  if (dtype === "BF16") return new Float32Array(new Uint32Array(halves).map((bits) => bits << 16).buffer);
  return new Float32Array(halves).map(fromHalf);
}

function fromHalf(bits: number): number {
  const exponent = (bits >> 10) & 31;
  const fraction = bits & 1023;
  const sign = bits >> 15 ? -1 : 1;
  if (exponent === 31) return fraction ? Number.NaN : sign * Number.POSITIVE_INFINITY;
  return (sign * (exponent ? (1024 + fraction) * (1 << (exponent - 1)) : fraction)) / (1 << 24);
}

export function bytesOf({ buffer, byteOffset, byteLength }: ArrayBufferView): Uint8Array {
  return new Uint8Array(buffer, byteOffset, byteLength);
}

export function safetensorsFile(path: string, weights: Record<string, Weight>): SourceFile {
  const file = lazyFile(path, partsOf(weights));
  written.set(file, weights);
  return file;
}

export function writeSafetensors(weights: Record<string, Weight>): Uint8Array {
  return joinParts(partsOf(weights));
}

function partsOf(weights: Record<string, Weight>): Uint8Array[] {
  const header: Record<string, unknown> = { __metadata__: { format: "pt" } };
  let size = 0;
  for (const [name, { shape, values }] of Object.entries(weights)) {
    header[name] = { dtype: "F32", shape, data_offsets: [size, size + values.byteLength] };
    size += values.byteLength;
  }
  const json = new TextEncoder().encode(JSON.stringify(header));
  const head = new Uint8Array(8 + 8 * Math.ceil(json.length / 8)).fill(0x20, 8);
  new DataView(head.buffer).setBigUint64(0, BigInt(head.length - 8), true);
  head.set(json, 8);
  return [head, ...Object.values(weights).map(({ values }) => bytesOf(values))];
}
