import type { Kit } from "../question.ts";
import { markWidget } from "./mark.ts";
import { countTokens, kappaByHand, markNothing, writeTags } from "./questions.ts";
import { tokensWidget } from "./tokens.ts";

export const kit: Kit = {
  widgets: { tokens: tokensWidget, mark: markWidget },
  predictions: { "mark-nothing": markNothing },
  exercises: { "count-tokens": countTokens, "write-tags": writeTags, kappa: kappaByHand },
};
