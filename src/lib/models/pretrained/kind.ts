import type { ModelKind } from "../kind.ts";
import { HEAD_FILE } from "../transformer/head.ts";

/** A token classifier that Spanbook did not train. */
export const pretrained: ModelKind = {
  id: "pretrained",
  title: "ONNX token classifier",
  savedAs: "folder",
  detect: (folder) => folder.has("config.json") && !folder.has(HEAD_FILE),
  implementation: () => import("./implementation.ts"),
};
