import { z } from "zod";
import { TOKENISER_VERSION } from "../../text/tokens.ts";
import { damagedModel, Labels, type ModelFile, newerModel } from "../file.ts";
import { type BilstmModel, Settings, weightShapes, weightsFrom } from "./model.ts";

const FILE_VERSION = 1;

const Content = z.object({
  labels: Labels,
  vocabulary: z.array(z.string()),
  dimensions: z.int().min(1),
  settings: Settings,
  tokeniserVersion: z.int().min(1),
});

export function bilstmToFile({
  kind,
  labels,
  vocabulary,
  settings,
  tokeniserVersion,
  weights,
}: BilstmModel): ModelFile {
  const content = { labels, vocabulary, dimensions: weights.embeddings.columns, settings, tokeniserVersion };
  return { kind, version: FILE_VERSION, content, arrays: weightsFrom((name) => weights[name].values) };
}

export function bilstmFromFile({ kind, version, content, arrays }: ModelFile, file: string): BilstmModel {
  if (version > FILE_VERSION) throw newerModel(file);
  const { data } = Content.safeParse(content);
  if (kind !== "bilstm" || !data) throw damagedModel(file);
  const { dimensions, ...model } = data;
  if (model.tokeniserVersion > TOKENISER_VERSION) throw newerModel(file);
  const shapes = weightShapes(model.vocabulary.length, dimensions, model.settings.hidden, model.labels.length);
  const weights = weightsFrom((name) => {
    const { rows, columns } = shapes[name];
    const values = arrays[name];
    const isWhole = values instanceof Float32Array && values.length === rows * columns;
    if (!isWhole || !values.every(Number.isFinite)) throw damagedModel(file);
    return { rows, columns, values };
  });
  return { kind, ...model, weights };
}
