import type { Verdict } from "../studies/claims.ts";

export type ClaimOutcome = Verdict | "not a fair test";

/** A verdict is about one corpus, so its words compare that corpus with the paper, and pass no judgement. */
export const OUTCOMES: Record<ClaimOutcome, string> = {
  "holds here": "Agrees here",
  "fails here": "Differs here",
  inconclusive: "Inconclusive",
  "not a fair test": "Not a fair test",
  "not testable": "Not testable",
  "built in": "Built in",
};

const SIGNS: Partial<Record<ClaimOutcome, string>> = {
  "holds here": "✓",
  "fails here": "✕",
  inconclusive: "?",
};

export const signOf = (outcome?: ClaimOutcome): string => (outcome && SIGNS[outcome]) ?? "–";
