import type { ModelKind } from "../kind.ts";
import { HEAD_FILE } from "../transformer/head.ts";
import { FINE_TUNING_PARAMETERS } from "../transformer/options.ts";

/** A token classifier that Spanbook did not train. */
export const pretrained: ModelKind = {
  id: "pretrained",
  title: "Token classifier",
  savedAs: "folder",
  takesThreshold: true,
  quantizes: true,
  refining: { into: "transformer", parameters: FINE_TUNING_PARAMETERS, inputs: [], unit: "epoch" },
  detect: (folder) => folder.has("config.json") && !folder.has(HEAD_FILE),
  implementation: () => import("./implementation.ts"),
};
