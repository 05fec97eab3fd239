import { isModelFile } from "../file.ts";
import type { ModelKind } from "../kind.ts";

/** Patterns, cue words and word lists that find identifiers in English text. */
export const rules: ModelKind = {
  id: "rules",
  title: "Rules",
  savedAs: "file",
  detect: (folder) => isModelFile(folder, "rules"),
  implementation: () => import("./implementation.ts"),
};
