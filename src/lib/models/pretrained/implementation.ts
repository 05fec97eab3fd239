import type { ModelResources, OnnxHost, OpenOptions } from "../kind.ts";
import type { Tagger } from "../tagger.ts";
import type { ModelFolder } from "../transformer/folder.ts";
import { withOnnx } from "../transformer/save.ts";

export async function tagger(folder: ModelFolder, resources: ModelResources, options: OpenOptions): Promise<Tagger> {
  return (await onnxOf(resources)).tagger(await withOnnx([...folder.files.values()], "logits"), options);
}

export function onnxOf({ onnx }: ModelResources): Promise<OnnxHost> {
  if (onnx) return onnx();
  throw new Error("This kind of model needs ONNX Runtime, and none was lent.");
}
