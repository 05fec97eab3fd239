// A shard is gzipped JSON Lines: a header, and then a line for each result. Gzip's checksum shows any damage.
import { gunzipSync, gzipSync } from "node:zlib";
import { z } from "zod";
import { InputError } from "../../lib/core/errors.ts";

const FORMAT = { format: "spanbook-shard", version: 1 } as const;
export const MOST_SHARDS = 10_000;
export const EXTENSION = ".shard";

const hash = z.string().regex(/^[\da-f]{32}$/);
const name = z.string().regex(/^[a-z][\w-]{0,63}$/i);
const ENVELOPE = z.object({ format: z.literal(FORMAT.format), version: z.int().min(1) });
const HEADER = z
  .object({
    study: name,
    /** Counted from 1. */
    index: z.int().min(1),
    count: z.int().min(1).max(MOST_SHARDS),
    /** As they were asked for, before any transformer was left out. */
    settings: z.record(name, z.union([z.string().max(200), z.number(), z.boolean()])),
    lacksEncoder: z.boolean(),
    corpus: hash,
    /** The version of the study's generator in the release that wrote it, whatever the corpus. */
    generator: z.int().min(1).optional(),
    /** For each exhibit, the hash of its jobs. */
    exhibits: z.record(name, hash),
    /** A hash of which job went to which shard. */
    partition: hash,
    seconds: z.number().min(0),
    workers: z.int().min(1),
  })
  .refine(({ index, count }) => index <= count);
const RESULT = z.tuple([hash, z.unknown()]);

export interface Shard extends z.infer<typeof HEADER> {
  /** By the key of their job. */
  results: Map<string, unknown>;
}

export function shardName({ study, index, count }: Pick<Shard, "study" | "index" | "count">): string {
  return `${study}-${index}-of-${count}${EXTENSION}`;
}

export function packShard({ results, ...header }: Shard): Uint8Array {
  const lines = [{ ...FORMAT, ...header }, ...results];
  return gzipSync(Buffer.concat(lines.map((line) => Buffer.from(`${JSON.stringify(line, toPlain)}\n`))));
}

export function unpackShard(bytes: Uint8Array, file: string): Shard {
  try {
    const [header, ...rest] = linesOf(gunzipSync(bytes));
    const fields: unknown = JSON.parse(String(header));
    const { version } = ENVELOPE.parse(fields);
    if (version <= FORMAT.version) {
      const results = rest.map((line) => RESULT.parse(JSON.parse(String(line), fromPlain)));
      return { ...HEADER.parse(fields), results: new Map(results) };
    }
  } catch {
    throw new InputError(
      "This shard is damaged, or it is no shard.",
      "Copy it again from where `run --shard` wrote it, or run that shard again.",
      { file },
    );
  }
  throw new InputError("This shard was written by a newer Spanbook.", "Update Spanbook to merge it.", { file });
}

/** The whole may be longer than a string can be. */
function linesOf(bytes: Buffer): Buffer[] {
  const lines: Buffer[] = [];
  for (let start = 0, end = bytes.indexOf("\n"); end >= 0; start = end + 1, end = bytes.indexOf("\n", start))
    lines.push(bytes.subarray(start, end));
  return lines;
}

/** Tags what JSON has no place for, and refuses what it would change without a word. */
function toPlain(_: string, value: unknown): unknown {
  if (value instanceof Int32Array) return { $int32: [...value] };
  if (Object.is(value, -0)) return { $number: "-0" };
  if (typeof value === "number" && !Number.isFinite(value)) return { $number: String(value) };
  if (typeof value === "object" && value && !Array.isArray(value) && Object.getPrototypeOf(value) !== Object.prototype)
    throw new Error(`A shard cannot hold a ${value.constructor?.name}.`);
  return value;
}

function fromPlain(_: string, value: { $int32?: number[]; $number?: string } | null): unknown {
  if (value?.$int32) return Int32Array.from(value.$int32);
  return value?.$number ? Number(value.$number) : value;
}
