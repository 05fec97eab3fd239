import { z } from "zod";
import { distinct } from "../../core/collections.ts";
import { InputError } from "../../core/errors.ts";
import { thousands } from "../../core/wording.ts";
import { baseName } from "../../corpus/paths.ts";
import type { SourceFile } from "../../corpus/source.ts";
import { ModelFolder } from "../folder.ts";
import {
  type Encoder,
  type EncoderConfig,
  encoderShapes,
  MASKED_LM_BIAS,
  maskedLmShapes,
  type Shapes,
  type Weight,
} from "./encoder.ts";
import { readVocabulary } from "./read-vocabulary.ts";
import { COPY_AGAIN, readSafetensors } from "./safetensors.ts";

const Size = z.int().positive();
const Architecture = z.object({
  model_type: z.string().default("bert"),
  hidden_act: z.string().default("gelu"),
  position_embedding_type: z.string().default("absolute"),
  is_decoder: z.boolean().default(false),
});
const Config = z.object({
  vocab_size: Size,
  num_hidden_layers: Size.max(1000),
  hidden_size: Size,
  num_attention_heads: Size,
  intermediate_size: Size,
  max_position_embeddings: Size.default(512),
  type_vocab_size: Size.default(2),
  layer_norm_eps: z.number().positive().default(1e-12),
  hidden_dropout_prob: z.number().min(0).lt(1).default(0.1),
  attention_probs_dropout_prob: z.number().min(0).lt(1).default(0.1),
  tie_word_embeddings: z.boolean().default(true),
});
const Index = z.object({ weight_map: z.record(z.string(), z.string()) });
const INDEX = "model.safetensors.index.json";
/** How many more rows than pieces an embedding table may have, from being padded to a round size. */
const MOST_PADDING = 128;

export type StoredWeights = Map<string, () => Weight>;

/** Reads a BERT from a Hugging Face folder. It is named after the folder unless `name` is given. */
export async function readEncoder(files: readonly SourceFile[], name?: string): Promise<Encoder> {
  return (await readCheckpoint(new ModelFolder(files), name)).encoder;
}

/** What a BERT's memory depends on, without reading its weights. */
export async function readEncoderSize(folder: ModelFolder): Promise<{ config: EncoderConfig; pieces: number }> {
  await requireBert(folder);
  const json = await folder.json("config.json", Config);
  return { config: configOf(json, folder), pieces: json.vocab_size };
}

/** The encoder, and all that is stored with it. */
export async function readCheckpoint(
  folder: ModelFolder,
  name = baseName(folder.path) || "encoder",
): Promise<{ encoder: Encoder; stored: StoredWeights }> {
  await requireBert(folder);
  const json = await folder.json("config.json", Config);
  const config = configOf(json, folder);
  const { vocabulary, ...flags } = await readVocabulary(folder);
  const pieces = json.vocab_size;
  if (vocabulary.length > pieces || vocabulary.length <= pieces - MOST_PADDING) {
    const fault = `The vocabulary has ${thousands(vocabulary.length)} pieces, but the model has ${thousands(pieces)}.`;
    throw new InputError(fault, COPY_AGAIN, { file: folder.path });
  }
  while (vocabulary.length < pieces) vocabulary.push(`[absent${vocabulary.length}]`);
  const stored = await storedWeights(folder);
  const head = maskedLmShapes(config, pieces);
  const hasHead = json.tie_word_embeddings && Object.keys(head).every((key) => stored.has(key));
  const weights = takeWeights(stored, { ...encoderShapes(config, pieces), ...(hasHead && head) }, folder);
  return { encoder: { name, config, vocabulary, ...flags, weights }, stored };
}

async function requireBert(folder: ModelFolder): Promise<void> {
  const { model_type, hidden_act, position_embedding_type, is_decoder } = await folder.json(
    "config.json",
    Architecture,
  );
  const unsupported = [
    model_type !== "bert" && `is "${model_type}"`,
    hidden_act !== "gelu" && `has the activation "${hidden_act}"`,
    position_embedding_type !== "absolute" && `has "${position_embedding_type}" positions`,
    is_decoder && "is a decoder",
  ].find(Boolean);
  if (!unsupported) return;
  throw new InputError(
    `This model's architecture ${unsupported}, which Spanbook cannot train.`,
    'Choose an encoder whose model_type is "bert", with "gelu" and absolute positions.',
    { file: folder.file("config.json").path },
  );
}

function configOf(json: z.infer<typeof Config>, folder: ModelFolder): EncoderConfig {
  if (json.hidden_size % json.num_attention_heads !== 0) {
    const place = { file: folder.file("config.json").path };
    throw new InputError("hidden_size is not a multiple of num_attention_heads.", COPY_AGAIN, place);
  }
  return {
    layers: json.num_hidden_layers,
    hidden: json.hidden_size,
    heads: json.num_attention_heads,
    intermediate: json.intermediate_size,
    positions: json.max_position_embeddings,
    tokenTypes: json.type_vocab_size,
    layerNormEpsilon: json.layer_norm_eps,
    hiddenDropout: json.hidden_dropout_prob,
    attentionDropout: json.attention_probs_dropout_prob,
  };
}

async function storedWeights(folder: ModelFolder): Promise<StoredWeights> {
  if (!folder.has("model.safetensors") && !folder.has(INDEX)) {
    const remedy = "Training needs weights in that format, which `save_pretrained` of Python's transformers writes.";
    throw folder.lacks("model.safetensors", remedy);
  }
  const shards = folder.has("model.safetensors")
    ? ["model.safetensors"]
    : distinct(Object.values((await folder.json(INDEX, Index)).weight_map));
  const stored: StoredWeights = new Map();
  for (const file of shards.map((shard) => folder.file(shard))) {
    for (const [name, decode] of readSafetensors(await file.bytes(), file.path)) stored.set(plainName(name), decode);
  }
  return stored;
}

function plainName(name: string): string {
  return name
    .replace(/^bert\./, "")
    .replace(/\.gamma$/, ".weight")
    .replace(/\.beta$/, ".bias")
    .replace("cls.predictions.decoder.bias", MASKED_LM_BIAS);
}

export function takeWeights(stored: StoredWeights, shapes: Shapes, folder: ModelFolder): Record<string, Weight> {
  const place = { file: folder.path };
  const entries = Object.entries(shapes).map(([name, shape]) => {
    const weight = stored.get(name)?.();
    if (!weight) throw new InputError(`This model's weights lack ${name}.`, COPY_AGAIN, place);
    if (weight.shape.join() !== shape.join()) {
      const fault = `${name} is ${weight.shape.join(" × ")}, but the model's settings make it ${shape.join(" × ")}.`;
      throw new InputError(fault, "Check that all the files are of the same model.", place);
    }
    return [name, weight];
  });
  return Object.fromEntries(entries);
}
