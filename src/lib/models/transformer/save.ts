import { memoryFile, type SourceFile } from "../../corpus/source.ts";
import { tagNames } from "../../text/tags.ts";
import { type Encoder, encoderShapes, type TransformerModel, type Weight } from "./encoder.ts";
import { ModelFolder } from "./folder.ts";
import { HEAD_FILE, headJson, readHead } from "./head.ts";
import { toOnnx } from "./onnx/export.ts";
import { readCheckpoint, takeWeights } from "./read.ts";
import { writeSafetensors } from "./safetensors.ts";
import { tokenizerJson, tokenizerSettings } from "./tokenizer-files.ts";
import { SPECIAL_PIECES } from "./wordpiece.ts";

/** A Hugging Face folder of a BertForTokenClassification, with the CRF beside it. A masked-LM head is left out. */
export function saveTransformer(model: TransformerModel): SourceFile[] {
  const { encoder, classifier } = model;
  const tags = tagNames(model.labels);
  const config = {
    architectures: ["BertForTokenClassification"],
    ...configJson(encoder),
    id2label: { ...tags },
    label2id: Object.fromEntries(tags.map((tag, id) => [tag, id])),
  };
  const weights = {
    ...bertWeights(encoder),
    "classifier.weight": classifier.weight,
    "classifier.bias": classifier.bias,
  };
  return [
    ...settingFiles(encoder, config),
    memoryFile("model.safetensors", writeSafetensors(weights)),
    memoryFile("onnx/model.onnx", toOnnx(encoder, classifier)),
    jsonFile(HEAD_FILE, headJson(model)),
  ];
}

/** An encoder as a folder that ONNX Runtime can run, for frozen features. */
export function onnxEncoderFiles(encoder: Encoder): SourceFile[] {
  const config = { architectures: ["BertModel"], ...configJson(encoder) };
  return [...settingFiles(encoder, config), memoryFile("onnx/model.onnx", toOnnx(encoder))];
}

export async function openTransformer(files: readonly SourceFile[]): Promise<TransformerModel> {
  const folder = new ModelFolder(files);
  if (!folder.has(HEAD_FILE)) {
    throw folder.lacks(HEAD_FILE, "Give a whole folder that `train` wrote. Any other BERT goes to --encoder.");
  }
  const { encoder: name, labels, transitions } = await readHead(folder);
  const { encoder, stored } = await readCheckpoint(folder, name);
  const [, tags] = transitions.shape;
  const shapes = { "classifier.weight": [tags, encoder.config.hidden], "classifier.bias": [tags] };
  const { "classifier.weight": weight, "classifier.bias": bias } = takeWeights(stored, shapes, folder);
  return { kind: "transformer", encoder, labels, classifier: { weight, bias }, transitions };
}

function jsonFile(path: string, value: object): SourceFile {
  return memoryFile(path, `${JSON.stringify(value, null, 2)}\n`);
}

function settingFiles(encoder: Encoder, config: object): SourceFile[] {
  return [
    jsonFile("config.json", config),
    jsonFile("tokenizer.json", tokenizerJson(encoder)),
    jsonFile("tokenizer_config.json", tokenizerSettings(encoder, encoder.config.positions)),
    memoryFile("vocab.txt", `${encoder.vocabulary.join("\n")}\n`),
  ];
}

function bertWeights({ config, vocabulary, weights }: Encoder): Record<string, Weight> {
  const names = Object.keys(encoderShapes(config, vocabulary.length));
  return Object.fromEntries(names.map((name) => [`bert.${name}`, weights[name]]));
}

function configJson({ config, vocabulary }: Encoder): object {
  return {
    model_type: "bert",
    vocab_size: vocabulary.length,
    pad_token_id: Math.max(0, vocabulary.indexOf(SPECIAL_PIECES.pad)),
    num_hidden_layers: config.layers,
    hidden_size: config.hidden,
    num_attention_heads: config.heads,
    intermediate_size: config.intermediate,
    hidden_act: "gelu",
    max_position_embeddings: config.positions,
    type_vocab_size: config.tokenTypes,
    layer_norm_eps: config.layerNormEpsilon,
    hidden_dropout_prob: config.hiddenDropout,
    attention_probs_dropout_prob: config.attentionDropout,
  };
}
