import type { SourceFile } from "../../corpus/source.ts";
import { PENALTY_PARAMETERS } from "../crf/options.ts";
import type { ModelKind } from "../kind.ts";
import { HEAD_FILE, readHead } from "../transformer/head.ts";
import type { FrozenSetup } from "./implementation.ts";

export const frozen: ModelKind<SourceFile[], FrozenSetup> = {
  id: "frozen",
  title: "CRF on frozen features",
  about:
    "The encoder is left as it is, and only a CRF on its states is trained. It is a baseline, and is not fine-tuning.",
  savedAs: "folder",
  takesThreshold: true,
  training: { parameters: PENALTY_PARAMETERS, inputs: ["encoder"], unit: "iteration" },
  detect: async (folder) => folder.has(HEAD_FILE) && (await readHead(folder)).frozen !== undefined,
  implementation: () => import("./implementation.ts"),
};
