import type { Kit } from "../question.ts";
import { coverageWidget } from "./coverage.ts";
import { permutationWidget } from "./permutation.ts";
import { bestStrategy, cosineByHand, coverageByHand, leastAlike } from "./questions.ts";
import { similarityWidget } from "./similarity.ts";
import { transferWidget } from "./transfer.ts";

export const kit: Kit = {
  widgets: {
    similarity: similarityWidget,
    coverage: coverageWidget,
    permutation: permutationWidget,
    transfer: transferWidget,
  },
  predictions: { "best-strategy": bestStrategy },
  exercises: { cosine: cosineByHand, "coverage-ratio": coverageByHand, "least-alike": leastAlike },
};
