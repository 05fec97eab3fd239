import { z } from "zod";
import { distinct } from "../core/collections.ts";
import { InputError } from "../core/errors.ts";
import { LIMITS } from "../core/limits.ts";
import { memoryFile, type SourceFile } from "../corpus/source.ts";
import type { ModelFolder } from "./folder.ts";

const FORMAT = "spanbook-model";
const MANIFEST = "model.json";
const Envelope = z.object({ format: z.literal(FORMAT), kind: z.string(), version: z.int(), content: z.unknown() });

export const Labels = z
  .array(z.string())
  .min(1)
  .max(LIMITS.labels)
  .refine((labels) => distinct(labels).length === labels.length);

/** What a `.model` file holds: `model.json` and little-endian arrays named `NAME.f32` or `NAME.i32`. */
export interface ModelFile {
  /** The kind of model, which defines `content` and `arrays`. */
  kind: string;
  /** The version of that kind's format. */
  version: number;
  content: unknown;
  arrays: Record<string, Float32Array | Int32Array>;
}

export function modelFiles({ kind, version, content, arrays }: ModelFile): SourceFile[] {
  return [
    memoryFile(MANIFEST, JSON.stringify({ format: FORMAT, kind, version, content })),
    ...Object.entries(arrays).map(([name, array]) =>
      memoryFile(
        `${name}.${array instanceof Float32Array ? "f32" : "i32"}`,
        new Uint8Array(array.buffer, array.byteOffset, array.byteLength),
      ),
    ),
  ];
}

/** A manifest can be many megabytes, and each kind in turn asks for it. */
const manifests = new WeakMap<ModelFolder, Promise<z.infer<typeof Envelope>>>();

function manifestOf(folder: ModelFolder): Promise<z.infer<typeof Envelope>> {
  const refuse = (): never => {
    throw damagedModel(folder.path);
  };
  const manifest = manifests.get(folder) ?? folder.json(MANIFEST, Envelope).catch(refuse);
  manifests.set(folder, manifest);
  return manifest;
}

export function hasManifest(folder: ModelFolder): boolean {
  return folder.has(MANIFEST) && !folder.has("config.json");
}

export async function isModelFile(folder: ModelFolder, kind: string): Promise<boolean> {
  return hasManifest(folder) && (await manifestOf(folder)).kind === kind;
}

export async function readModelFile(folder: ModelFolder): Promise<ModelFile> {
  const arrays: ModelFile["arrays"] = {};
  for (const [name, file] of folder.files) {
    if (!/\.[fi]32$/.test(name)) continue;
    if (file.size % 4) throw damagedModel(folder.path);
    const { buffer } = new Uint8Array(await file.bytes());
    arrays[name.slice(0, -4)] = name.endsWith(".f32") ? new Float32Array(buffer) : new Int32Array(buffer);
  }
  return { ...(await manifestOf(folder)), arrays };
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
