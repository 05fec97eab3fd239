import type { ModelFolder } from "../folder.ts";
import type { ModelResources, OpenOptions } from "../kind.ts";
import type { Tagger } from "../tagger.ts";
import type { OnnxRuntime } from "../transformer/onnx/session.ts";
import { openOnnxTagger } from "../transformer/onnx/tagger.ts";

export async function tagger(folder: ModelFolder, resources: ModelResources, options: OpenOptions): Promise<Tagger> {
  return openOnnxTagger([...folder.files.values()], await onnxOf(resources), options);
}

export function onnxOf({ onnx }: ModelResources): Promise<OnnxRuntime> {
  if (onnx) return onnx();
  throw new Error("This kind of model needs ONNX Runtime, and none was lent.");
}
