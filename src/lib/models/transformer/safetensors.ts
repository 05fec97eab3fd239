import { z } from "zod";
import { InputError } from "../../core/errors.ts";
import { thousands } from "../../core/wording.ts";
import { sizeOf, type Weight } from "./encoder.ts";

const Count = z.int().nonnegative();
const Entry = z.object({ dtype: z.string(), shape: z.array(Count), data_offsets: z.tuple([Count, Count]) });
const Header = z.record(z.string(), Entry);
const WIDTHS: Record<string, number | undefined> = { F32: 4, F16: 2, BF16: 2 };

export const COPY_AGAIN = "Download or copy the model again.";

/** Each tensor's name, with a function that decodes it. Tensors that are never asked for may be of any type. */
export function readSafetensors(bytes: Uint8Array, file: string): Map<string, () => Weight> {
  const { header, dataStart } = readHeader(bytes, file);
  const size = Object.values(header).reduce((most, entry) => Math.max(most, dataStart + entry.data_offsets[1]), 0);
  if (size > bytes.length) {
    const fault = `This file is cut short: it has ${thousands(bytes.length)} of its ${thousands(size)} bytes.`;
    throw new InputError(fault, COPY_AGAIN, { file });
  }
  const decode = (name: string): Weight => {
    const { dtype, shape, data_offsets: offsets } = header[name];
    const width = WIDTHS[dtype];
    if (!width) throw new InputError(`${name} is stored as ${dtype}.`, "Use weights in F32, F16 or BF16.", { file });
    const data = bytes.subarray(dataStart + offsets[0], dataStart + offsets[1]);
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
    if (new TextDecoder().decode(bytes.subarray(0, 64)).includes("git-lfs")) {
      throw new InputError("This is a Git LFS pointer, not the weights.", "Run `git lfs pull` there.", { file });
    }
    throw new InputError("This is not a safetensors file, or it is cut short.", COPY_AGAIN, { file });
  }
}

function floatsOf(data: Uint8Array, dtype: string): Float32Array {
  // Copied, because a tensor need not be aligned in its file.
  const { buffer } = new Uint8Array(data);
  if (dtype === "F32") return new Float32Array(buffer);
  const halves = new Uint16Array(buffer);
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

export function writeSafetensors(weights: Record<string, Weight>): Uint8Array {
  const header: Record<string, unknown> = { __metadata__: { format: "pt" } };
  let size = 0;
  for (const [name, { shape, values }] of Object.entries(weights)) {
    header[name] = { dtype: "F32", shape, data_offsets: [size, size + values.byteLength] };
    size += values.byteLength;
  }
  const json = new TextEncoder().encode(JSON.stringify(header));
  let at = 8 + 8 * Math.ceil(json.length / 8);
  const bytes = new Uint8Array(at + size).fill(0x20, 8, at);
  new DataView(bytes.buffer).setBigUint64(0, BigInt(at - 8), true);
  bytes.set(json, 8);
  for (const { values } of Object.values(weights)) {
    bytes.set(bytesOf(values), at);
    at += values.byteLength;
  }
  return bytes;
}
