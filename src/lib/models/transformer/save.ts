import { z } from "zod";
import { InputError } from "../../core/errors.ts";
import { folderOf } from "../../corpus/paths.ts";
import { memoryFile, type SourceFile } from "../../corpus/source.ts";
import { tagNames } from "../../text/tags.ts";
import { jsonFile, ModelFolder } from "../folder.ts";
import { type Encoder, encoderShapes, type TransformerModel, type Weight } from "./encoder.ts";
import { HEAD_FILE, headFile, readHead } from "./head.ts";
import { toOnnx } from "./onnx/export.ts";
import { onnxFiles } from "./onnx/files.ts";
import type { OnnxOutput } from "./onnx/session.ts";
import { readCheckpoint, type StoredWeights, takeWeights } from "./read.ts";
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
    // So that a folder which has lost its CRF is not taken for a plain classifier.
    spanbook_crf: true,
    id2label: { ...tags },
    label2id: Object.fromEntries(tags.map((tag, id) => [tag, id])),
  };
  const weights = {
    ...bertWeights(encoder),
    "classifier.weight": classifier.weight,
    "classifier.bias": classifier.bias,
  };
  return [
    jsonFile("config.json", config),
    jsonFile("tokenizer.json", tokenizerJson(encoder)),
    jsonFile("tokenizer_config.json", tokenizerSettings(encoder, encoder.config.positions)),
    memoryFile("vocab.txt", `${encoder.vocabulary.join("\n")}\n`),
    memoryFile("model.safetensors", writeSafetensors(weights)),
    memoryFile("onnx/model.onnx", toOnnx(encoder, classifier)),
    headFile({ encoder: encoder.name, labels: model.labels, transitions: model.transitions }),
  ];
}

/** The files as they are if they have an ONNX graph. A BERT in safetensors gets one that gives `output`. */
export async function withOnnx(files: readonly SourceFile[], output: OnnxOutput): Promise<readonly SourceFile[]> {
  const folder = new ModelFolder(files);
  if (onnxFiles([...folder.files.keys()]).length > 0) return files;
  await requireExportable(folder);
  const { encoder, stored } = await readCheckpoint(folder);
  const tags = output === "logits" ? stored.get("classifier.bias")?.().values.length : undefined;
  const classifier = tags === undefined ? undefined : classifierOf(stored, tags, encoder, folder);
  const path = `${folderOf(folder.file("config.json").path)}onnx/model.onnx`;
  return [...files, memoryFile(path, toOnnx(encoder, classifier))];
}

export async function requireExportable(folder: ModelFolder): Promise<void> {
  const { model_type = "bert" } = await folder.json("config.json", z.object({ model_type: z.string().optional() }));
  if (model_type !== "bert") {
    throw folder.lacks(".onnx file", `Export this "${model_type}" model to ONNX: only a BERT can do without.`);
  }
}

export async function openTransformer(files: readonly SourceFile[]): Promise<TransformerModel> {
  const folder = new ModelFolder(files);
  if (!folder.has(HEAD_FILE)) {
    throw folder.lacks(HEAD_FILE, "Give a whole folder that `train` wrote. Any other BERT goes to --encoder.");
  }
  const { encoder: name, labels, transitions, frozen } = await readHead(folder);
  if (frozen) {
    const remedy = "Train a new one on all the documents, or use --model transformer.";
    throw new InputError("This is a CRF on frozen features, which cannot be refined.", remedy, { file: folder.path });
  }
  const { encoder, stored } = await readCheckpoint(folder, name);
  const classifier = classifierOf(stored, transitions.shape[1], encoder, folder);
  return { kind: "transformer", encoder, labels, classifier, transitions };
}

export async function loadTransformer(folder: ModelFolder): Promise<{ model: TransformerModel; labels: string[] }> {
  const model = await openTransformer([...folder.files.values()]);
  return { model, labels: model.labels };
}

function classifierOf(
  stored: StoredWeights,
  tags: number,
  { config }: Encoder,
  folder: ModelFolder,
): TransformerModel["classifier"] {
  const shapes = { "classifier.weight": [tags, config.hidden], "classifier.bias": [tags] };
  const { "classifier.weight": weight, "classifier.bias": bias } = takeWeights(stored, shapes, folder);
  return { weight, bias };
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
