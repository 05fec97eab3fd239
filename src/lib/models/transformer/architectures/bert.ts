import type { Architecture } from "./architecture.ts";

export const bert: Architecture = {
  modelType: "bert",
  title: "BERT",
  className: "Bert",
  tokenizerClass: "BertTokenizer",
  prefix: "bert.",
};
