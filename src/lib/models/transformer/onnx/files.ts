import { compareText } from "../../../core/collections.ts";

const PREFERRED = ["onnx/model.onnx", "model.onnx", "onnx/model_quantized.onnx", "model_quantized.onnx"];

/** Of a folder's files, the graph to run (in full precision if there is one), then those that hold its weights. */
export function onnxFiles(names: readonly string[]): string[] {
  const graphs = names.filter((name) => /^(?:onnx\/)?[\w.-]+\.onnx$/.test(name)).sort(compareText);
  const graph = PREFERRED.find((name) => graphs.includes(name)) ?? graphs.at(0);
  if (graph === undefined) return [];
  const isData = (name: string): boolean =>
    name.startsWith(graph) && /^[._]data(?:_\d+)?$/.test(name.slice(graph.length));
  return [graph, ...names.filter(isData)];
}
