import { crf } from "../crf/kind.ts";
import { isModelFile } from "../file.ts";
import type { ModelKind } from "../kind.ts";

/** The default de-identifier, and whatever is refined from it. Refining trains the CRF, and keeps the rules. */
export const union: ModelKind = {
  id: "union",
  title: "Rules and CRF",
  savedAs: "file",
  takesThreshold: true,
  refining: crf.refining,
  detect: (folder) => isModelFile(folder, "union"),
  implementation: () => import("./implementation.ts"),
};
