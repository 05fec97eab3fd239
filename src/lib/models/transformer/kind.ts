import type { ModelKind } from "../kind.ts";
import type { TransformerModel } from "./encoder.ts";
import { HEAD_FILE, readHead } from "./head.ts";
import type { TransformerSetup } from "./implementation.ts";
import { FINE_TUNING_PARAMETERS, TRANSFORMER_PARAMETERS } from "./options.ts";

export const transformer: ModelKind<TransformerModel, TransformerSetup> = {
  id: "transformer",
  title: "Fine-tuned transformer",
  about:
    "Trains every layer of a pretrained encoder such as BERT, with a CRF on top. On a typical laptop, allow some minutes. New words and continued pretraining are CancerBERT's recipe.",
  savedAs: "folder",
  resumes: true,
  takesThreshold: true,
  quantizes: true,
  training: { parameters: TRANSFORMER_PARAMETERS, inputs: ["encoder", "terms"], unit: "epoch" },
  refining: { parameters: FINE_TUNING_PARAMETERS, inputs: [], unit: "epoch" },
  detect: async (folder) => folder.has(HEAD_FILE) && !(await readHead(folder)).frozen,
  implementation: () => import("./implementation.ts"),
};
