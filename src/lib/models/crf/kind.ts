import { isModelFile } from "../file.ts";
import type { ModelKind } from "../kind.ts";
import type { CrfSetup } from "./implementation.ts";
import type { CrfModel } from "./model.ts";
import { CRF_PARAMETERS, PENALTY_PARAMETERS } from "./options.ts";

export const crf: ModelKind<CrfModel, CrfSetup> = {
  id: "crf",
  title: "CRF",
  about:
    "Weighs features of each token, such as its shape and its neighbours. On a typical laptop it trains in seconds.",
  savedAs: "file",
  takesThreshold: true,
  training: { parameters: CRF_PARAMETERS, inputs: ["vectors"], unit: "iteration" },
  refining: { parameters: PENALTY_PARAMETERS, inputs: [], unit: "iteration" },
  detect: (folder) => isModelFile(folder, "crf"),
  implementation: () => import("./implementation.ts"),
};
