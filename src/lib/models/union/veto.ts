import type { PredictedSpan, WordKnowledge } from "../tagger.ts";

/** What is vetoed keeps this share of its score, so that a low enough threshold can still reach any recall. */
const VETOED_SHARE = 0.001;

/** A model's spans without the drugs, eponyms, measures and ordinary words that it mistook for identifiers. */
export function vetoed(
  text: string,
  spans: readonly PredictedSpan[],
  veto: WordKnowledge["veto"],
  threshold = 1,
): PredictedSpan[] {
  return spans.flatMap((span) => {
    const kept = veto(text, span).map(({ start, end }) => ({ ...span, start, end }));
    const score = (span.score ?? 1) * VETOED_SHARE;
    return score < threshold ? kept : [...kept, { ...span, score, by: "threshold" as const }];
  });
}
