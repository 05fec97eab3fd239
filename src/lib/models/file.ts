import { strFromU8, strToU8, unzipSync, type Zippable, zipSync } from "fflate";
import { z } from "zod";
import { distinct } from "../core/collections.ts";
import { InputError } from "../core/errors.ts";
import { LIMITS } from "../core/limits.ts";

const FORMAT = "spanbook-model";
const MANIFEST = "model.json";
const Envelope = z.object({ format: z.literal(FORMAT), kind: z.string(), version: z.int(), content: z.unknown() });

export const Labels = z
  .array(z.string())
  .min(1)
  .max(LIMITS.labels)
  .refine((labels) => distinct(labels).length === labels.length);

/** What every model file holds: a zip of `model.json` and little-endian arrays named `NAME.f32` or `NAME.i32`. */
export interface ModelFile {
  /** The model family, which defines `content` and `arrays`. */
  kind: string;
  /** The version of that family's format. */
  version: number;
  content: unknown;
  arrays: Record<string, Float32Array | Int32Array>;
}

export function packModel({ kind, version, content, arrays }: ModelFile): Uint8Array {
  const entries: Zippable = { [MANIFEST]: strToU8(JSON.stringify({ format: FORMAT, kind, version, content })) };
  for (const [name, array] of Object.entries(arrays)) {
    const bytes = new Uint8Array(array.buffer, array.byteOffset, array.byteLength);
    entries[`${name}.${array instanceof Float32Array ? "f32" : "i32"}`] = bytes;
  }
  // A fixed date makes the same model the same bytes.
  return zipSync(entries, { level: 3, mtime: "2000-01-01T00:00:00" });
}

export function unpackModel(bytes: Uint8Array, file: string): ModelFile {
  try {
    const { [MANIFEST]: manifest, ...entries } = unzipSync(bytes, {
      filter: ({ originalSize }) => originalSize <= LIMITS.unzippedBytes,
    });
    const { kind, version, content } = Envelope.parse(JSON.parse(strFromU8(manifest)));
    const arrays = Object.entries(entries).map(([name, data]) => {
      const { buffer } = Uint8Array.from(data);
      return [name.slice(0, -4), name.endsWith(".f32") ? new Float32Array(buffer) : new Int32Array(buffer)];
    });
    return { kind, version, content, arrays: Object.fromEntries(arrays) };
  } catch {
    throw damagedModel(file);
  }
}

export function damagedModel(file: string): InputError {
  return new InputError(
    "This is not a Spanbook model, or it is damaged.",
    "Give a file that `train` wrote, or copy it again if it was cut short.",
    { file },
  );
}

export function newerModel(file: string): InputError {
  return new InputError("This model was saved by a newer Spanbook.", "Update Spanbook to open it.", { file });
}
