import { join } from "node:path";
import { defaultModel } from "../../lib/pipeline/default.ts";
import { readModel, type StoredModel } from "../../lib/pipeline/model.ts";
import { sourceFiles } from "./files.ts";
import { DEFAULT_MODELS } from "./places.ts";

const read = (name: string) => sourceFiles([join(DEFAULT_MODELS, name)]);

export async function readOncologyTagger(): Promise<StoredModel> {
  return readModel(await read("oncology.model"));
}

export async function readDefault(): Promise<StoredModel> {
  const [[rules], [crf]] = [await read("rules.model"), await read("crf.model")];
  return defaultModel({ rules, crf });
}
