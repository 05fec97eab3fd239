import { InputError } from "../../core/errors.ts";
import { wordsFor } from "../../core/remedies.ts";
import type { SourceFile } from "../../corpus/source.ts";
import { ModelFolder } from "../folder.ts";
import type { OpenOptions } from "../kind.ts";
import type { TransformerModel, Weight } from "./encoder.ts";
import { HEAD_FILE, readHead } from "./head.ts";
import { type ClassesOfTag, classNames, schemeOf } from "./onnx/scheme.ts";
import { areFresh, readCheckpoint } from "./read.ts";

/** A tag that takes another's classes starts this far below it, so that the two do not tie. */
const BORROWED_HANDICAP = 1;

/** The weights of a folder that `train` wrote, or of another's token classifier. */
export async function openTransformer(
  files: readonly SourceFile[],
  { tagNames }: OpenOptions = {},
): Promise<TransformerModel> {
  const folder = new ModelFolder(files);
  if (!folder.has(HEAD_FILE)) return openClassifier(folder, tagNames);
  const { encoder: name, labels, transitions, frozen } = await readHead(folder);
  if (frozen) {
    const remedy = `Train a new one on all the documents, or use ${wordsFor("fineTuning")}.`;
    throw new InputError("This is a CRF on frozen features, which cannot be refined.", remedy, { file: folder.path });
  }
  const { encoder, stored } = await readCheckpoint(folder, name);
  const classifier = stored.classifier(transitions.shape[1], encoder.config.hidden);
  return { kind: "transformer", encoder, labels, classifier, transitions };
}

export async function loadTransformer(
  folder: ModelFolder,
  options?: OpenOptions,
): Promise<{ model: TransformerModel; labels: string[] }> {
  const files = [...folder.files.values()];
  const model = await openTransformer(files, options);
  return { model: { ...model, ...(areFresh(files) && { isFresh: true }) }, labels: model.labels };
}

/** Its classes become our BIO tags, under a CRF that prefers no transition to another. */
async function openClassifier(folder: ModelFolder, tagNames?: string[]): Promise<TransformerModel> {
  const names = await classNames(folder, tagNames);
  const { labels, tags } = schemeOf(names);
  const { encoder, stored } = await readCheckpoint(folder);
  const own = stored.classifier(names.length, encoder.config.hidden);
  const classifier = { weight: meanRows(own.weight, tags), bias: meanRows(own.bias, tags) };
  for (const [tag, { isBorrowed }] of tags.entries()) if (isBorrowed) classifier.bias.values[tag] -= BORROWED_HANDICAP;
  const transitions = {
    shape: [tags.length + 2, tags.length],
    values: new Float32Array((tags.length + 2) * tags.length),
  };
  return { kind: "transformer", encoder, labels, classifier, transitions };
}

function meanRows({ shape, values }: Weight, tags: readonly ClassesOfTag[]): Weight {
  const [, width = 1] = shape;
  const means = new Float32Array(tags.length * width);
  for (const [tag, { classes }] of tags.entries()) {
    for (const id of classes) {
      for (let i = 0; i < width; i++) means[tag * width + i] += values[id * width + i] / classes.length;
    }
  }
  return { shape: shape.with(0, tags.length), values: means };
}
