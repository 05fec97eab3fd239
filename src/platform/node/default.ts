import { join } from "node:path";
import { defaultModel } from "../../lib/pipeline/default.ts";
import type { StoredModel } from "../../lib/pipeline/model.ts";
import { sourceFiles } from "./files.ts";
import { DEFAULT_MODELS } from "./places.ts";

export async function readDefault(): Promise<StoredModel> {
  const read = (name: string) => sourceFiles([join(DEFAULT_MODELS, name)]);
  const [[rules], [crf]] = [await read("rules.model"), await read("crf.model")];
  return defaultModel({ rules, crf });
}
