import { basename } from "node:path";
import { parseLabelMap } from "../lib/corpus/labels.ts";
import { withTagNames } from "../lib/pipeline/model.ts";
import { tag as tagDocuments } from "../lib/pipeline/tag.ts";
import { siteTerms } from "../lib/redaction/site-terms.ts";
import { report, reportingTo } from "../platform/node/log.ts";
import { modelAt, writeModel } from "../platform/node/models.ts";
import { nodeResources } from "../platform/node/resources.ts";
import * as given from "./arguments.ts";
import { chosenModel } from "./chosen-model.ts";
import { handleOf, held } from "./handles.ts";
import type { Document, Model, OpenOptions, TagOptions, Text } from "./types.ts";

/** Opens what `spanbook tag --model` does: "default", a saved model, or the folder or hub id of a token classifier. */
export async function openModel(path: string, options: OpenOptions = {}): Promise<Model> {
  const { log, workers, tagNames, quantize } = given.checked(given.OpenOptions, options, "options");
  return reportingTo(log, async () => {
    const stored = await modelAt(given.checked(given.Path, path, "path"), tagNames, quantize ? "safetensors" : "onnx");
    const model = handleOf({}, withTagNames(stored, tagNames), nodeResources(workers), quantize);
    await Object.assign(held(model, "model"), { name: basename(path) }).open();
    return model;
  });
}

/** Writes what `spanbook train --out` does: a file, or a transformer's folder. Keep it as private as its training text. */
export async function saveModel(model: Model, path: string): Promise<void> {
  await reportingTo(undefined, () => writeModel(held(model, "model").stored, given.checked(given.Path, path, "path")));
}

/** Gives a document for each text, with the model's spans in place of any that it had. */
export async function tag(
  model: Model | readonly Model[],
  texts: readonly Text[],
  options: TagOptions = {},
): Promise<Document[]> {
  const { log, map = [], level, workers, allow, deny, ...rest } = given.checked(given.TagOptions, options, "options");
  const documents = given.checked(given.Texts, texts, "texts");
  const tagged = await reportingTo(log, async () => {
    const opened = await chosenModel({ model: [model].flat(), level, workers }, "model");
    return tagDocuments(opened, documents, { ...rest, labelMap: parseLabelMap(map), onProgress: report });
  });
  const terms = siteTerms({ allow, deny });
  const found = terms ? tagged.map((spans, i) => terms.apply(documents[i].text, spans)) : tagged;
  return documents.map(({ incomplete, ...document }, i) => ({
    ...document,
    spans: rest.scores ? found[i] : found[i].map(({ score, ...span }) => span),
  }));
}
