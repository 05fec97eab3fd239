import { byPosition, type Extent, type Span } from "../text/spans.ts";
import { matchSpans, type Rule, UNMATCHED } from "./matching.ts";

/** `both` is an overlap with the wrong label and the wrong boundary. */
export const OUTCOMES = ["correct", "boundary", "label", "both", "missed", "spurious"] as const;
export type Outcome = (typeof OUTCOMES)[number];

/** What became of one span or of a pair. A missed span has no `predicted`, and a spurious one no `gold`. */
export interface Judgement extends Extent {
  outcome: Outcome;
  gold?: Span;
  predicted?: Span;
}

/** From the closest kind of pair to the loosest. Each round pairs as many as it can of the spans that are left. */
const ROUNDS: { outcome: Outcome; rule: Rule; byLabel: boolean }[] = [
  { outcome: "correct", rule: "strict", byLabel: true },
  { outcome: "label", rule: "strict", byLabel: false },
  { outcome: "boundary", rule: "overlap", byLabel: true },
  { outcome: "both", rule: "overlap", byLabel: false },
];

/** Puts every span of both sets in exactly one judgement, in text order. The correct ones are the strict matches. */
export function classifyErrors(gold: readonly Span[], predicted: readonly Span[]): Judgement[] {
  const judgements: Judgement[] = [];
  for (const { outcome, rule, byLabel } of ROUNDS) {
    const seen = (spans: readonly Span[]): readonly Span[] =>
      byLabel ? spans : spans.map(({ start, end }) => ({ start, end, label: "" }));
    const matching = matchSpans(seen(gold), seen(predicted), rule);
    for (const [i, partner] of matching.gold.entries()) {
      if (partner === UNMATCHED) continue;
      const [first, second] = [gold[i], predicted[partner]];
      const extent = { start: Math.min(first.start, second.start), end: Math.max(first.end, second.end) };
      judgements.push({ ...extent, outcome, gold: first, predicted: second });
    }
    gold = gold.filter((_, i) => matching.gold[i] === UNMATCHED);
    predicted = predicted.filter((_, i) => matching.predicted[i] === UNMATCHED);
  }
  for (const span of gold) judgements.push({ start: span.start, end: span.end, outcome: "missed", gold: span });
  for (const span of predicted)
    judgements.push({ start: span.start, end: span.end, outcome: "spurious", predicted: span });
  return judgements.sort(byPosition);
}

export function countOutcomes(judgements: Iterable<Pick<Judgement, "outcome">>): Record<Outcome, number> {
  const counts = { correct: 0, boundary: 0, label: 0, both: 0, missed: 0, spurious: 0 };
  for (const { outcome } of judgements) counts[outcome]++;
  return counts;
}
