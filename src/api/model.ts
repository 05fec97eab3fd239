import { parseLabelMap } from "../lib/corpus/labels.ts";
import { withTagNames } from "../lib/pipeline/model.ts";
import { tag as tagDocuments } from "../lib/pipeline/tag.ts";
import { report, reportingTo } from "../platform/node/log.ts";
import { modelAt, writeModel } from "../platform/node/models.ts";
import { nodeResources } from "../platform/node/resources.ts";
import * as given from "./arguments.ts";
import { handleOf, held } from "./handles.ts";
import type { Document, Model, OpenOptions, TagOptions, Text } from "./types.ts";

/** Opens what `spanbook tag --model` does: a saved model, or the folder or hub id of a token classifier. */
export async function openModel(path: string, options: OpenOptions = {}): Promise<Model> {
  const { log, workers, tagNames, quantize } = given.checked(given.OpenOptions, options, "options");
  return reportingTo(log, async () => {
    const stored = await modelAt(given.checked(given.Path, path, "path"), tagNames, quantize ? "safetensors" : "onnx");
    const model = handleOf({}, withTagNames(stored, tagNames), nodeResources(workers), quantize);
    await held(model, "model").open();
    return model;
  });
}

/** Writes what `spanbook train --out` does: a file, or a transformer's folder. Keep it as private as its training text. */
export async function saveModel(model: Model, path: string): Promise<void> {
  await reportingTo(undefined, () => writeModel(held(model, "model").stored, given.checked(given.Path, path, "path")));
}

/** Gives a document for each text, with the model's spans in place of any that it had. */
export async function tag(model: Model, texts: readonly Text[], options: TagOptions = {}): Promise<Document[]> {
  const { open } = held(model, "model");
  const { log, map = [], ...rest } = given.checked(given.TagOptions, options, "options");
  const documents = given.checked(given.Texts, texts, "texts");
  const found = await reportingTo(log, async () =>
    tagDocuments(await open(), documents, { ...rest, labelMap: parseLabelMap(map), onProgress: report }),
  );
  return documents.map(({ incomplete, ...document }, i) => ({
    ...document,
    spans: rest.scores ? found[i] : found[i].map(({ score, ...span }) => span),
  }));
}
