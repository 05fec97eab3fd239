// Models, encoders and word vectors on the disk.

import { createReadStream } from "node:fs";
import { readdir } from "node:fs/promises";
import { join, resolve, sep } from "node:path";
import { InputError } from "../../lib/core/errors.ts";
import { type VectorSource, vectorSource } from "../../lib/features/lexicons/vector-source.ts";
import type { EncoderFiles, KindDescription, WeightFormat } from "../../lib/models/kind.ts";
import { chunksIn } from "../../lib/models/lazy-file.ts";
import { HEAD_FILE } from "../../lib/models/transformer/head.ts";
import { onnxFiles } from "../../lib/models/transformer/onnx/files.ts";
import { CARD_FILE } from "../../lib/pipeline/card.ts";
import { DEFAULT_MODEL, ONCOLOGY_MODEL } from "../../lib/pipeline/levels.ts";
import { filesOf, readModel, type StoredModel, zipModel } from "../../lib/pipeline/model.ts";
import { readDefault, readOncologyTagger } from "./default.ts";
import { Destinations } from "./destinations.ts";
import { classifierFiles, encoderFiles, encoderName } from "./hub.ts";
import { type NamedContent, save, saveFolder } from "./output.ts";

/** The files of one folder kind that another may lack. Left beside it, they would be taken for its own. */
const REPLACED = ["model.safetensors", "tokenizer.json", "tokenizer_config.json", "vocab.txt"];

/** A ready-made model, or one from a file, a folder or the hub. */
export async function modelAt(pathOrId: string, tagNames?: string[], format?: WeightFormat): Promise<StoredModel> {
  if (pathOrId === DEFAULT_MODEL) return readDefault();
  if (pathOrId === ONCOLOGY_MODEL) return readOncologyTagger();
  const files = await classifierFiles(pathOrId, { tagNames }, format);
  // A note that was named by mistake comes with its annotations.
  const named = files.find(({ path }) => resolve(path) === resolve(pathOrId));
  return readModel(named ? [named] : files);
}

export function encoderAt(idOrFolder: string): EncoderFiles {
  return { name: encoderName(idOrFolder), files: (format) => encoderFiles(idOrFolder, format) };
}

export function vectorFile(path: string): VectorSource {
  return vectorSource(path, () => createReadStream(path, { highWaterMark: 1 << 20 }));
}

/** A folder must be new, empty or an earlier model of ours, so that nothing else is lost. Gives what it holds. */
export async function checkModelPath(
  { savedAs }: KindDescription,
  path: string,
  destinations = new Destinations(),
): Promise<string[]> {
  if (savedAs === "file") return destinations.checkFile(path).then(() => []);
  const names = await destinations.checkFolder(path);
  if (!names.includes(HEAD_FILE) && !names.includes(CARD_FILE) && names.some((name) => !name.startsWith("."))) {
    const fault = "This model is saved as a folder, and here it would replace other files.";
    throw new InputError(fault, "Name a new folder.", { file: path });
  }
  const all = names.length ? (await readdir(path, { recursive: true })).map((name) => name.replaceAll(sep, "/")) : [];
  const own = all.filter((name) => [...REPLACED, ...onnxFiles(all), HEAD_FILE].includes(name));
  for (const name of own) await destinations.checkReplaceable(join(path, name));
  return own;
}

/** A model holds words of its training text, so only its owner may read it. */
export async function writeModel(model: StoredModel, path: string): Promise<void> {
  const outdated = await checkModelPath(model.kind, path);
  if (model.kind.savedAs === "file") return save(path, (await zipModel(model)).bytes, { isPrivate: true });
  async function* files(): AsyncGenerator<NamedContent> {
    for (const file of filesOf(model)) yield { path: file.path, content: await chunksIn(file) };
  }
  await saveFolder(path, files(), { isPrivate: true, outdated });
}
