import { memoryFile, type SourceFile } from "../../src/lib/corpus/source.ts";
import { ModelFolder } from "../../src/lib/models/folder.ts";
import { joinParts } from "../../src/lib/models/lazy-file.ts";
import { converted } from "../../src/lib/models/transformer/onnx/convert.ts";
import { ELEMENT, Graph } from "../../src/lib/models/transformer/onnx/graph.ts";
import { writeSafetensors } from "../../src/lib/models/transformer/safetensors.ts";
import { randomWeight } from "./tiny-encoder.ts";

type Content = string | Uint8Array | object;

export function folderOf(contents: Record<string, Content>, root = ""): SourceFile[] {
  return Object.entries(contents).map(([name, content]) =>
    memoryFile(
      root + name,
      typeof content === "string" || content instanceof Uint8Array ? content : JSON.stringify(content),
    ),
  );
}

/** The files with some replaced or added, and those set to null left out. */
export function changed(files: SourceFile[], changes: Record<string, Content | null>): SourceFile[] {
  const added = Object.entries(changes).filter(([, content]) => content !== null);
  return [...files.filter(({ path }) => !(path in changes)), ...folderOf(Object.fromEntries(added))];
}

/** A folder of these files, with seeded random weights of these names and shapes. */
export function randomFolder({ files, shapes }): SourceFile[] {
  const weights = Object.entries(shapes).map(([name, shape]) => [name, randomWeight(1, name, shape, 0.2)]);
  return folderOf({ ...files, "model.safetensors": writeSafetensors(Object.fromEntries(weights)) });
}

/** The files with a graph of the encoder alone. */
export async function withBareGraph(files: SourceFile[]): Promise<SourceFile[]> {
  return [...(await converted(new ModelFolder(files))).folder.files.values()];
}

export function bytesIn(files: SourceFile[], name: string): Promise<Uint8Array> {
  return files.find(({ path }) => path === name).bytes();
}

export async function jsonIn(files: SourceFile[], name: string) {
  return JSON.parse(new TextDecoder().decode(await bytesIn(files, name)));
}

/** A token classifier that gives each piece the class listed for it, or else the first. */
export function lookupClassifier(classes: string[], classOfPiece: Record<string, string>, model_type = "bert") {
  const vocabulary = [...new Set(["[PAD]", "[UNK]", "[CLS]", "[SEP]", ...Object.keys(classOfPiece)])];
  const rows = vocabulary.map((piece) => classes.map((name) => Number(name === (classOfPiece[piece] ?? classes[0]))));
  const graph = new Graph();
  const ids = graph.input("input_ids", ELEMENT.int64, ["batch", "pieces"]);
  const table = graph.weight("table", { shape: [rows.length, classes.length], values: Float32Array.from(rows.flat()) });
  graph.output("logits", graph.apply("Gather", [table, ids]), ["batch", "pieces", classes.length]);
  const files = folderOf({
    "config.json": { model_type, id2label: { ...classes } },
    "vocab.txt": vocabulary.join("\n"),
    "model.onnx": joinParts(graph.encode("lookup")),
  });
  return { files, vocabulary };
}

/** Each document's spans without their scores, whose last digits depend on the device and the batch. */
export function unscored(documents) {
  return documents.map((spans) => spans.map(({ start, end, label }) => ({ start, end, label })));
}
