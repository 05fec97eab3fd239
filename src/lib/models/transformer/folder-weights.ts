import { z } from "zod";
import { distinct } from "../../core/collections.ts";
import { InputError } from "../../core/errors.ts";
import type { ModelFolder } from "../folder.ts";
import { type Architecture, weightName } from "./architectures/architecture.ts";
import type { Shapes, TransformerModel, Weight } from "./encoder.ts";
import { readPytorch } from "./pytorch/tensors.ts";
import { COPY_AGAIN, type StoredWeights, safetensorsIn } from "./safetensors.ts";
import { weightFiles } from "./weight-files.ts";

const Index = z.object({ weight_map: z.record(z.string(), z.string()) });

/** A folder's weights, which are asked for by BERT's names. */
export class FolderWeights {
  private readonly stored: StoredWeights = new Map();
  private readonly architecture: Architecture;
  private readonly place: { file: string };

  private constructor(architecture: Architecture, file: string) {
    this.architecture = architecture;
    this.place = { file };
  }

  static async open(folder: ModelFolder, architecture: Architecture): Promise<FolderWeights> {
    const names = weightFiles([...folder.files.keys()]);
    const whole = names.find((name) => !/-of-|\.json$/.test(name));
    const index = names.find((name) => name.endsWith(".json"));
    if (!whole && !index) {
      const remedy = "Give the whole folder, as `save_pretrained` of Python's transformers writes it.";
      throw folder.lacks("model.safetensors or pytorch_model.bin", remedy);
    }
    const shards = whole ? [whole] : distinct(Object.values((await folder.json(index ?? "", Index)).weight_map));
    const weights = new FolderWeights(architecture, folder.path);
    for (const file of shards.map((shard) => folder.file(shard))) {
      const stored = await (file.path.endsWith(".bin") ? readPytorch(file) : safetensorsIn(file));
      for (const [name, decode] of stored) weights.stored.set(plainName(name, architecture), decode);
    }
    return weights;
  }

  has(name: string): boolean {
    return this.stored.has(weightName(this.architecture, name));
  }

  take(shapes: Shapes): Record<string, Weight> {
    const entries = Object.entries(shapes).map(([name, shape]) => {
      const own = weightName(this.architecture, name);
      const weight = this.stored.get(own)?.();
      if (!weight) throw new InputError(`This model's weights lack ${own}.`, COPY_AGAIN, this.place);
      if (weight.shape.join() !== shape.join()) {
        const fault = `${own} is ${weight.shape.join(" × ")}, but the model's settings make it ${shape.join(" × ")}.`;
        throw new InputError(fault, "Check that all the files are of the same model.", this.place);
      }
      return [name, weight];
    });
    return Object.fromEntries(entries);
  }

  classifier(classes: number, hidden: number): TransformerModel["classifier"] {
    const taken = this.take({ "classifier.weight": [classes, hidden], "classifier.bias": [classes] });
    return { weight: taken["classifier.weight"], bias: taken["classifier.bias"] };
  }
}

/** Early checkpoints have other names for a LayerNorm's weights, and a tied bias may be kept under either of two. */
function plainName(name: string, { prefix }: Architecture): string {
  return (name.startsWith(prefix) ? name.slice(prefix.length) : name)
    .replace(/\.gamma$/, ".weight")
    .replace(/\.beta$/, ".bias")
    .replace(/\.decoder\.bias$/, ".bias");
}
