// An encoder's config.json, read and written in the terms of its architecture.
import { z } from "zod";
import { InputError } from "../../core/errors.ts";
import { listed } from "../../core/wording.ts";
import type { ModelFolder } from "../folder.ts";
import type { Architecture } from "./architectures/architecture.ts";
import { ARCHITECTURES, architectureOf } from "./architectures/registry.ts";
import type { Encoder, EncoderConfig } from "./encoder.ts";
import { COPY_AGAIN } from "./safetensors.ts";

const Size = z.int().positive();
const Rate = z.number().min(0).lt(1).default(0.1);
const Kind = z.looseObject({
  model_type: z.string().optional(),
  position_embedding_type: z.string().default("absolute"),
  is_decoder: z.boolean().default(false),
});
const BertConfig = z.object({
  vocab_size: Size,
  num_hidden_layers: Size.max(1000),
  hidden_size: Size,
  num_attention_heads: Size,
  intermediate_size: Size,
  max_position_embeddings: Size.default(512),
  type_vocab_size: z.int().nonnegative().default(2),
  pad_token_id: z.int().nullish(),
  layer_norm_eps: z.number().positive().default(1e-12),
  hidden_dropout_prob: Rate,
  attention_probs_dropout_prob: Rate,
  tie_word_embeddings: z.boolean().default(true),
});

export interface StoredConfig {
  architecture: Architecture;
  config: EncoderConfig;
  pieces: number;
  /** Whether a masked-LM head's output matrix is the word embeddings. */
  isTied: boolean;
}

/** Everything that an encoder's memory depends on, without its weights. */
export async function readConfig(folder: ModelFolder): Promise<StoredConfig> {
  const architecture = await readArchitecture(folder);
  const json = await bertFields(folder, architecture);
  if (json.hidden_size % json.num_attention_heads !== 0) {
    const place = { file: folder.file("config.json").path };
    throw new InputError("This model's width is not a multiple of its number of heads.", COPY_AGAIN, place);
  }
  const firstPosition = architecture.positionsFollowPadding ? (json.pad_token_id ?? 1) + 1 : 0;
  const config = {
    layers: json.num_hidden_layers,
    hidden: json.hidden_size,
    heads: json.num_attention_heads,
    intermediate: json.intermediate_size,
    positions: json.max_position_embeddings - firstPosition,
    ...(firstPosition > 0 && { firstPosition }),
    tokenTypes: json.type_vocab_size,
    layerNormEpsilon: json.layer_norm_eps,
    hiddenDropout: json.hidden_dropout_prob,
    attentionDropout: json.attention_probs_dropout_prob,
  };
  return { architecture, config, pieces: json.vocab_size, isTied: json.tie_word_embeddings };
}

async function readArchitecture(folder: ModelFolder): Promise<Architecture> {
  const json = await folder.json("config.json", Kind);
  const architecture = architectureOf({ modelType: json.model_type });
  const activation = json[architecture?.fields?.hidden_act ?? "hidden_act"] ?? "gelu";
  const narrow = Object.entries(architecture?.widths ?? {}).find(
    ([name, usual]) => (json[name] ?? usual) !== json.hidden_size,
  );
  const unsupported = [
    !architecture && `is "${json.model_type}"`,
    activation !== "gelu" && `has the activation "${activation}"`,
    json.position_embedding_type !== "absolute" && `has "${json.position_embedding_type}" positions`,
    json.is_decoder && "is a decoder",
    narrow && `has an ${narrow[0]} other than its hidden_size`,
  ].find(Boolean);
  if (architecture && !unsupported) return architecture;
  const titles = listed(
    ARCHITECTURES.map(({ title }) => title),
    "or",
  );
  throw new InputError(
    `This model's architecture ${unsupported}, which Spanbook cannot train or convert.`,
    `Choose a ${titles} with "gelu" and absolute positions. Any other model can tag once it is exported to ONNX.`,
    { file: folder.file("config.json").path },
  );
}

/** Checked under the architecture's own names, which an error then gives. */
async function bertFields(
  folder: ModelFolder,
  { fields = {}, fixed }: Architecture,
): Promise<z.infer<typeof BertConfig>> {
  const json = await folder.json("config.json", z.object(renamed(BertConfig.shape, fields)));
  const entries = Object.keys(BertConfig.shape).map((name) => [name, json[fields[name] ?? name]]);
  return { ...Object.fromEntries(entries), ...fixed };
}

function renamed<T>(values: Record<string, T>, names: Record<string, string>): Record<string, T> {
  return Object.fromEntries(Object.entries(values).map(([name, value]) => [names[name] ?? name, value]));
}

export function configJson({ config, vocabulary }: Encoder, architecture: Architecture): object {
  const { modelType, fields = {}, fixed = {}, widths = {} } = architecture;
  const { firstPosition = 0 } = config;
  const padding = vocabulary.findIndex((piece) => piece === "[PAD]" || piece === "<pad>");
  const values = Object.entries({
    vocab_size: vocabulary.length,
    pad_token_id: firstPosition > 0 ? firstPosition - 1 : Math.max(0, padding),
    num_hidden_layers: config.layers,
    hidden_size: config.hidden,
    num_attention_heads: config.heads,
    intermediate_size: config.intermediate,
    hidden_act: "gelu",
    max_position_embeddings: firstPosition + config.positions,
    type_vocab_size: config.tokenTypes,
    layer_norm_eps: config.layerNormEpsilon,
    hidden_dropout_prob: config.hiddenDropout,
    attention_probs_dropout_prob: config.attentionDropout,
  }).filter(([name]) => !(name in fixed));
  return {
    model_type: modelType,
    ...renamed(Object.fromEntries(values), fields),
    ...Object.fromEntries(Object.keys(widths).map((name) => [name, config.hidden])),
  };
}
