import type { PickedFile } from "../../cells/corpus-store.ts";
import { zipOf } from "../../cells/zip.ts";
import { InputError } from "../../core/errors.ts";
import { baseName } from "../../corpus/paths.ts";
import type { SourceFile } from "../../corpus/source.ts";
import { blobSources } from "../../corpus/source.ts";
import { isZip, unzip, zipBudget } from "../../corpus/zip.ts";
import { damagedModel } from "../../models/file.ts";
import { type Model, openModel, saveModel } from "../../models/store.ts";
import type { Family } from "./parameters.ts";

/** What a reader's files turn out to be: a model file, or a Hugging Face folder. */
export type Unpacked = { model: Model; folder?: undefined } | { folder: SourceFile[]; model?: undefined };

export function modelFile(model: Model): PickedFile {
  return { path: `spanbook-${model.kind}.model`, file: new Blob([saveModel(model) as BlobPart]) };
}

/** Weights hardly compress, so they are stored as they are. */
export async function folderZip(family: Family, files: readonly SourceFile[]): Promise<PickedFile> {
  const name = `spanbook-${family}`;
  const entries = await Promise.all(files.map(async (file) => [`${name}/${file.path}`, await file.bytes()] as const));
  return { path: `${name}.zip`, file: zipOf(entries, { compress: false }) };
}

export async function unpack(picked: PickedFile[]): Promise<Unpacked> {
  const files = blobSources(picked);
  if (!files.length) throw new InputError("That folder is empty.", "Choose one that holds a model.");
  const [{ path }] = files;
  if (files.length > 1 || baseName(path) === "config.json") return { folder: files };
  if (/\.(?:onnx|safetensors)$/i.test(path)) {
    const remedy = "Choose the whole folder, with its config.json and its tokeniser.";
    throw new InputError("These are only a model's weights.", remedy, { file: path });
  }
  const bytes = await files[0].bytes();
  if (!isZip(bytes)) throw damagedModel(path);
  const entries = path.endsWith(".model") ? [] : await unzip(path, bytes, zipBudget());
  const isFolder = entries.some((entry) => baseName(entry.path) !== "model.json" && !/\.[fi]32$/.test(entry.path));
  return isFolder ? { folder: entries } : { model: openModel(bytes, path) };
}
