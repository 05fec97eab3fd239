import type { Architecture } from "./architecture.ts";

/** Of base size or larger: the small one has a further layer, which widens its embeddings. */
export const electra: Architecture = {
  modelType: "electra",
  title: "ELECTRA",
  className: "Electra",
  tokenizerClass: "ElectraTokenizer",
  prefix: "electra.",
  widths: { embedding_size: 128 },
  weights: { "cls.predictions.transform": "generator_predictions", "cls.predictions": "generator_lm_head" },
};
