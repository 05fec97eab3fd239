import { z } from "zod";
import { resolveSettings } from "../../core/parameters.ts";
import type { SourceFile } from "../../corpus/source.ts";
import { characterCount } from "../../corpus/splits.ts";
import { tokensIn } from "../costs.ts";
import { PENALTY_PARAMETERS } from "../crf/options.ts";
import { ModelFolder } from "../folder.ts";
import type { Trainer } from "../kind.ts";
import { onnxOf } from "../pretrained/implementation.ts";
import { converted } from "../transformer/onnx/convert.ts";
import { onnxFiles } from "../transformer/onnx/files.ts";
import { requireEncoder } from "../transformer/start.ts";
import { type FrozenInput, frozenMemory, trainFrozenCrf } from "./train.ts";

export { tagger } from "../pretrained/implementation.ts";

export type FrozenSetup = Pick<FrozenInput, "encoder" | "name" | "settings">;

const Width = z.object({ hidden_size: z.int().positive().optional(), dim: z.int().positive().optional() });

/** An encoder's own graph may end in a head, so one is made from its weights where that can be done. */
async function bareEncoder(files: SourceFile[]): Promise<readonly SourceFile[]> {
  const folder = new ModelFolder(files);
  return converted(folder).then(
    (made) => [...made.folder.files.values()],
    (error: unknown) => (onnxFiles([...folder.files.keys()]).length > 0 ? files : Promise.reject(error)),
  );
}

export const trainer: Trainer<SourceFile[], FrozenSetup> = {
  needsDevelopment: () => false,

  async cost(request) {
    const folder = new ModelFolder(await requireEncoder(request).files("onnx"));
    const { hidden_size, dim = 768 } = await folder.json("config.json", Width);
    const bytes = frozenMemory(tokensIn(characterCount(request.train)), hidden_size ?? dim);
    // Training counts the tokens, and checks again before it encodes any.
    return { steps: [], bytes, leastBytes: 0 };
  },

  async prepare(request, { onProgress }) {
    const { name, files } = requireEncoder(request);
    onProgress({ fact: ["Encoder", `${name}; it is frozen, not fine-tuned`] });
    const encoder = await bareEncoder(await files("onnx"));
    return { encoder, name, settings: resolveSettings(PENALTY_PARAMETERS, request.settings) };
  },

  async fit(setup, { train: documents }, { resources, onProgress }) {
    const { files, summary } = await trainFrozenCrf({
      ...setup,
      documents,
      runtime: await onnxOf(resources),
      onProgress,
    });
    return { model: files, summary, devF1: null };
  },

  save: (files) => files,
};
