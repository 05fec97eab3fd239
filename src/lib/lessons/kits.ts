import type { Kit } from "./question.ts";

/** Loaded one at a time, so that a first lesson on a phone does not wait for the code of a transformer. */
const KITS: Record<string, () => Promise<{ kit: Kit }>> = {
  spans: () => import("./spans/index.ts"),
  scoring: () => import("./scoring/index.ts"),
  features: () => import("./features/index.ts"),
  crf: () => import("./crf/index.ts"),
  "learning-curves": () => import("./learning-curves/index.ts"),
  hospitals: () => import("./hospitals/index.ts"),
  bilstm: () => import("./bilstm/index.ts"),
  transformers: () => import("./transformers/index.ts"),
  papers: () => import("./papers/index.ts"),
};

export async function kitOf(lesson: string): Promise<Kit> {
  return (await KITS[lesson]()).kit;
}
