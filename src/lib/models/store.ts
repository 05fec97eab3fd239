import { type BilstmModel, bilstmFromFile, bilstmTagger, bilstmToFile } from "./bilstm/index.ts";
import { crfFromFile, crfToFile } from "./crf/file.ts";
import type { CrfModel } from "./crf/model.ts";
import { onePassTagger } from "./crf/one-pass.ts";
import { newerModel, packModel, unpackModel } from "./file.ts";
import type { Tagger } from "./tagger.ts";

/** A trained model of any family, as plain data. */
export type Model = CrfModel | BilstmModel;

export function taggerOf(model: Model): Tagger {
  return model.kind === "crf" ? onePassTagger(model) : bilstmTagger(model);
}

export function saveModel(model: Model): Uint8Array {
  return packModel(model.kind === "crf" ? crfToFile(model) : bilstmToFile(model));
}

/** `name` is the file's, for errors. */
export function openModel(bytes: Uint8Array, name: string): Model {
  const file = unpackModel(bytes, name);
  if (file.kind === "crf") return crfFromFile(file, name);
  if (file.kind === "bilstm") return bilstmFromFile(file, name);
  throw newerModel(name);
}
