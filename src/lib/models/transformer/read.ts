import { InputError } from "../../core/errors.ts";
import { thousands } from "../../core/wording.ts";
import { baseName } from "../../corpus/paths.ts";
import type { SourceFile } from "../../corpus/source.ts";
import { ModelFolder } from "../folder.ts";
import { bert } from "./architectures/bert.ts";
import { readConfig } from "./config.ts";
import { type Encoder, type EncoderConfig, encoderShapes, maskedLmShapes } from "./encoder.ts";
import { FolderWeights } from "./folder-weights.ts";
import { readVocabulary } from "./read-vocabulary.ts";
import { COPY_AGAIN } from "./safetensors.ts";

/** How many more rows than pieces an embedding table may have, from being padded to a round size. */
const MOST_PADDING = 128;

/** Whether the weights that are read from these files are the reader's own. */
export const areFresh = (files: readonly SourceFile[]): boolean => files.every(({ isFresh }) => isFresh);

/** Reads an encoder from a Hugging Face folder. It is named after the folder unless `name` is given. */
export async function readEncoder(files: readonly SourceFile[], name?: string): Promise<Encoder> {
  return (await readCheckpoint(new ModelFolder(files), name)).encoder;
}

/** What an encoder's memory depends on, without reading its weights. */
export async function readEncoderSize(folder: ModelFolder): Promise<{ config: EncoderConfig; pieces: number }> {
  const { config, pieces } = await readConfig(folder);
  return { config, pieces };
}

/** The encoder, and all that is stored with it. */
export async function readCheckpoint(
  folder: ModelFolder,
  name = baseName(folder.path) || "encoder",
): Promise<{ encoder: Encoder; stored: FolderWeights }> {
  const { architecture, config, pieces, isTied } = await readConfig(folder);
  const { vocabulary, ...tokenizer } = await readVocabulary(folder);
  if (vocabulary.length > pieces || vocabulary.length <= pieces - MOST_PADDING) {
    const fault = `The vocabulary has ${thousands(vocabulary.length)} pieces, but the model has ${thousands(pieces)}.`;
    throw new InputError(fault, COPY_AGAIN, { file: folder.path });
  }
  while (vocabulary.length < pieces) vocabulary.push(`[absent${vocabulary.length}]`);
  const stored = await FolderWeights.open(folder, architecture);
  const head = maskedLmShapes(config, pieces);
  const hasHead = isTied && Object.keys(head).every((key) => stored.has(key));
  const weights = stored.take({ ...encoderShapes(config, pieces), ...(hasHead && head) });
  const type = architecture !== bert && { modelType: architecture.modelType };
  return { encoder: { name, ...type, config, vocabulary, ...tokenizer, weights }, stored };
}
