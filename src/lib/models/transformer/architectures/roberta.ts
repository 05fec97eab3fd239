import type { Architecture } from "./architecture.ts";

export const roberta: Architecture = {
  modelType: "roberta",
  title: "RoBERTa",
  className: "Roberta",
  tokenizerClass: "RobertaTokenizer",
  prefix: "roberta.",
  weights: {
    "cls.predictions.transform.dense": "lm_head.dense",
    "cls.predictions.transform.LayerNorm": "lm_head.layer_norm",
    "cls.predictions": "lm_head",
  },
  positionsFollowPadding: true,
};
