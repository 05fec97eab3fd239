import type { SourceFile } from "../../corpus/source.ts";
import { tagNames } from "../../text/tags.ts";
import { jsonFile } from "../folder.ts";
import { weightName } from "./architectures/architecture.ts";
import { bert } from "./architectures/bert.ts";
import { architectureOf } from "./architectures/registry.ts";
import { configJson } from "./config.ts";
import { encoderShapes, type TransformerModel } from "./encoder.ts";
import { headFile } from "./head.ts";
import { toOnnx } from "./onnx/export.ts";
import { safetensorsFile } from "./safetensors.ts";
import { tokenizerFolder } from "./tokenizer-files.ts";

/**
 * A Hugging Face folder of a token classifier, with the CRF beside it. A masked-LM head is left out. The large files are
 * made from the model's arrays when they are read.
 */
export function saveTransformer(model: TransformerModel): SourceFile[] {
  const { encoder, classifier } = model;
  const architecture = architectureOf(encoder) ?? bert;
  const tags = tagNames(model.labels);
  const config = {
    architectures: [`${architecture.className}ForTokenClassification`],
    ...configJson(encoder, architecture),
    // So that a folder which has lost its CRF is not taken for a plain classifier.
    spanbook_crf: true,
    id2label: { ...tags },
    label2id: Object.fromEntries(tags.map((tag, id) => [tag, id])),
  };
  const own = Object.keys(encoderShapes(encoder.config, encoder.vocabulary.length)).map((name) => [
    architecture.prefix + weightName(architecture, name),
    encoder.weights[name],
  ]);
  const head = { "classifier.weight": classifier.weight, "classifier.bias": classifier.bias };
  return [
    jsonFile("config.json", config),
    ...tokenizerFolder(encoder, architecture),
    safetensorsFile("model.safetensors", { ...Object.fromEntries(own), ...head }),
    ...toOnnx({ config: encoder.config, weights: encoder.weights }, classifier),
    headFile({ encoder: encoder.name, labels: model.labels, transitions: model.transitions }),
  ];
}
