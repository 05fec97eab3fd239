import type { Architecture } from "./architecture.ts";
import { roberta } from "./roberta.ts";

export const xlmRoberta: Architecture = {
  ...roberta,
  modelType: "xlm-roberta",
  title: "XLM-R",
  className: "XLMRoberta",
  tokenizerClass: "XLMRobertaTokenizer",
};
