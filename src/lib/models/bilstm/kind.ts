import { isModelFile } from "../file.ts";
import type { ModelKind } from "../kind.ts";
import type { BilstmSetup } from "./implementation.ts";
import type { BilstmModel } from "./model.ts";
import { BILSTM_PARAMETERS } from "./options.ts";

export const bilstm: ModelKind<BilstmModel, BilstmSetup> = {
  id: "bilstm",
  title: "BiLSTM-CRF",
  about:
    "A recurrent network over word vectors, which are first learned from the text. On a typical laptop, allow a minute or so.",
  savedAs: "file",
  takesThreshold: true,
  training: { parameters: BILSTM_PARAMETERS, inputs: ["vectors"], unit: "epoch" },
  refining: { parameters: BILSTM_PARAMETERS, inputs: [], unit: "epoch" },
  detect: (folder) => isModelFile(folder, "bilstm"),
  implementation: () => import("./implementation.ts"),
};
