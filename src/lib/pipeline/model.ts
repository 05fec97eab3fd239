import { type Zippable, zipSync } from "fflate";
import { compareText } from "../core/collections.ts";
import { InputError } from "../core/errors.ts";
import type { SourceFile } from "../corpus/source.ts";
import { isZip, unzip, zipBudget } from "../corpus/zip.ts";
import { damagedModel, hasManifest, newerModel } from "../models/file.ts";
import { ModelFolder } from "../models/folder.ts";
import type { ModelKind, ModelResources, OpenOptions } from "../models/kind.ts";
import { MODEL_KINDS } from "../models/registry.ts";
import type { Tagger } from "../models/tagger.ts";
import type { SiteTerms } from "../redaction/site-terms.ts";
import { CARD_FILE, cardFile, type ModelCard, readCard } from "./card.ts";

export const ZIP_TIME = "2000-01-01T00:00:00";

/** A model of any kind, as its files. What was just trained is held this way too, so saving changes nothing. */
export interface StoredModel {
  kind: ModelKind;
  folder: ModelFolder;
  card: ModelCard;
}

export interface OpenModel extends StoredModel {
  tagger: Tagger;
  terms?: SiteTerms;
  /** Of a union that was made for one run, and has no files of its own. */
  members?: readonly { name: string; model: StoredModel }[];
}

/** From the files of a folder, or from one zip of them, such as a `.model` file. */
export async function readModel(files: readonly SourceFile[]): Promise<StoredModel> {
  if (!files.length) throw new InputError("That folder is empty.", "Choose one that holds a model.");
  const isArchive = files.length === 1 && !/\.json$/i.test(files[0].path);
  const folder = new ModelFolder(isArchive ? await unpacked(files[0]) : files);
  for (const kind of MODEL_KINDS) if (await kind.detect(folder)) return { kind, folder, card: await readCard(folder) };
  if (hasManifest(folder)) throw newerModel(folder.path);
  throw isArchive ? damagedModel(files[0].path) : folder.lacks("config.json");
}

async function unpacked({ path: file, bytes }: SourceFile): Promise<SourceFile[]> {
  if (/\.(?:onnx|safetensors)$|pytorch_model\.bin$/i.test(file)) {
    const remedy = "Choose the whole folder, with its config.json and its tokeniser.";
    throw new InputError("These are only a model's weights.", remedy, { file });
  }
  const content = await bytes();
  try {
    // A large encoder's zip is over the limit before it is unpacked.
    const budget = zipBudget();
    if (isZip(content)) return await unzip(file, content, { ...budget, bytes: Math.max(budget.bytes, content.length) });
  } catch {
    // A zip's own remedy, to unpack it, would not help.
  }
  throw damagedModel(file);
}

export function withTagNames(model: StoredModel, tagNames?: string[]): StoredModel {
  return tagNames ? { ...model, card: { ...model.card, tagNames } } : model;
}

export async function openModel(
  model: StoredModel,
  resources: ModelResources,
  options: OpenOptions = {},
): Promise<OpenModel> {
  if (options.quantize && !model.kind.quantizes) {
    const message = `Quantising has no effect on a ${model.kind.id} model.`;
    options.onProgress?.({ warning: { code: "unused-option", message } });
  }
  const { tagger } = await model.kind.implementation();
  return { ...model, tagger: await tagger(model.folder, resources, { ...options, tagNames: model.card.tagNames }) };
}

/** All that saving writes, by its path within the model, in an order that does not depend on where it came from. */
export function filesOf({ folder, card }: StoredModel): SourceFile[] {
  const own = [...folder.files].flatMap(([path, file]) => (path === CARD_FILE ? [] : { ...file, path }));
  return [...own, cardFile(card)].sort((a, b) => compareText(a.path, b.path));
}

/** The model as one file. The same model gives the same bytes. */
export async function zipModel(model: StoredModel): Promise<{ name: string; bytes: Uint8Array }> {
  const entries: Zippable = {};
  for (const file of filesOf(model)) {
    // Weights hardly compress. For the rest, more effort takes twice as long and saves under a tenth.
    const level = file.path.endsWith(".f32") ? 0 : 1;
    entries[file.path] = [await file.bytes(), { level, mem: 4 }];
  }
  const bytes = zipSync(entries, { mtime: ZIP_TIME });
  return { name: `spanbook-${model.kind.id}.model`, bytes };
}
