// The entity coverage ratio (ECR): how far a test entity was seen in training, and under the same label.
import { sum } from "../core/math.ts";
import type { Document } from "../corpus/corpus.ts";
import { overlaps, type Span } from "../text/spans.ts";
import { FN, FP, TP } from "./counts.ts";
import { matchSpans, UNMATCHED } from "./matching.ts";

/** The finest groups. The first two both have a ratio of 0, and with the third they make up [0, 0.33). */
export const COVERAGE_GROUPS = ["unseen", "other label", "low", "middle", "high", "full"] as const;
export type CoverageGroup = (typeof COVERAGE_GROUPS)[number];

/** How often a string is an entity under each label. */
export type LabelTally = Map<string, number>;

/** An entity's string, with case and white space folded. */
export function termOf(text: string, { start, end }: Span): string {
  return text.slice(start, end).toLowerCase().replace(/\s+/g, " ");
}

export function termTallies(documents: readonly Document[]): Map<string, LabelTally> {
  const tallies = new Map<string, LabelTally>();
  for (const { text, spans } of documents) {
    for (const span of spans) {
      const term = termOf(text, span);
      const labels: LabelTally = tallies.get(term) ?? new Map();
      tallies.set(term, labels.set(span.label, (labels.get(span.label) ?? 0) + 1));
    }
  }
  return tallies;
}

/** Σₖ (trainₖ / train total) · (testₖ / test total), in one division so that 1 is exact. */
export function coverageRatio(train: LabelTally | undefined, test: LabelTally): number {
  if (!train) return 0;
  const agreeing = sum([...test].map(([label, count]) => count * (train.get(label) ?? 0)));
  return agreeing / (sum(train.values()) * sum(test.values()));
}

export function coverageGroup(train: LabelTally | undefined, test: LabelTally): CoverageGroup {
  if (!train) return "unseen";
  const ratio = coverageRatio(train, test);
  if (ratio === 0) return "other label";
  return ratio < 0.33 ? "low" : ratio < 0.67 ? "middle" : ratio < 1 ? "high" : "full";
}

/**
 * Gives the group of a span in a test document. A prediction has that of the gold span that it overlaps most, and
 * failing one, that of its own string under its predicted label.
 */
export function groupFinder(
  train: readonly Document[],
  test: readonly Document[],
): (document: Document, span: Span, isGold: boolean) => CoverageGroup {
  const [seen, tested] = [termTallies(train), termTallies(test)];
  return ({ text, spans }, span, isGold) => {
    const gold = isGold ? span : mostOverlapped(spans, span);
    const term = termOf(text, gold ?? span);
    return coverageGroup(seen.get(term), (gold && tested.get(term)) || new Map([[span.label, 1]]));
  };
}

/** [test documents × groups × 3]: strict tp, fp and fn. */
export function countByCoverage(
  train: readonly Document[],
  test: readonly Document[],
  predicted: readonly (readonly Span[])[],
): Int32Array {
  const groupOf = groupFinder(train, test);
  const counts = new Int32Array(test.length * COVERAGE_GROUPS.length * 3);
  test.forEach((document, i) => {
    const add = (span: Span, cell: number): void => {
      const group = COVERAGE_GROUPS.indexOf(groupOf(document, span, cell !== FP));
      counts[(i * COVERAGE_GROUPS.length + group) * 3 + cell]++;
    };
    const matching = matchSpans(document.spans, predicted[i], "strict");
    for (const [k, span] of document.spans.entries()) add(span, matching.gold[k] === UNMATCHED ? FN : TP);
    for (const [k, span] of predicted[i].entries()) if (matching.predicted[k] === UNMATCHED) add(span, FP);
  });
  return counts;
}

function mostOverlapped(gold: readonly Span[], span: Span): Span | undefined {
  const shared = ({ start, end }: Span): number => Math.min(end, span.end) - Math.max(start, span.start);
  return gold.filter((each) => overlaps(each, span)).sort((a, b) => shared(b) - shared(a))[0];
}
