import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { microScores } from "../../src/lib/scoring/counts.ts";
import { matchSpans } from "../../src/lib/scoring/matching.ts";

const span = (start, end, label = "A") => ({ start, end, label });
const counts = (gold, predicted, rule) => {
  const { tp, fp, fn } = microScores([gold], [predicted], rule);
  return [tp, fp, fn];
};

describe("rules", () => {
  it.each([
    [
      "one over two",
      [span(0, 3), span(5, 9)],
      [span(0, 9)],
      { strict: [0, 1, 2], overlap: [1, 0, 1], "any-overlap": [1, 0, 1] },
    ],
    [
      "two in one",
      [span(0, 9)],
      [span(0, 3), span(5, 9)],
      { overlap: [1, 1, 0], "any-overlap": [1, 0, 0], i2b2: [0, 2, 1] },
    ],
    [
      "stacked",
      [span(0, 4, "SIZE")],
      [span(0, 6, "SITE"), span(0, 6, "SIZE")],
      { overlap: [1, 1, 0], "any-overlap": [1, 1, 0], i2b2: [1, 1, 0] },
    ],
    ["touching", [span(0, 4)], [span(4, 8)], { overlap: [0, 1, 1], "any-overlap": [0, 1, 1] }],
    ["a late start", [span(0, 8)], [span(1, 8)], { i2b2: [0, 1, 1], overlap: [1, 0, 0] }],
    ["an end three off", [span(0, 8)], [span(0, 5)], { i2b2: [0, 1, 1] }],
    [
      "other fragments",
      [{ ...span(0, 9), fragments: [span(0, 3), span(6, 9)] }],
      [span(0, 9)],
      { strict: [1, 0, 0], "strict-fragments": [0, 1, 1] },
    ],
  ])("%s", (_, gold, predicted, expected) => {
    for (const [rule, result] of Object.entries(expected)) expect(counts(gold, predicted, rule), rule).toEqual(result);
  });
});

const AGREE = {
  strict: (a, b) => a.start === b.start && a.end === b.end,
  i2b2: (a, b) => a.start === b.start && Math.abs(a.end - b.end) <= 2,
  overlap: (a, b) => a.start < b.end && b.start < a.end,
};

function largestMatching([first, ...rest], predicted, agree) {
  if (!first) return 0;
  const taking = predicted.map((other, i) =>
    other.label === first.label && agree(first, other)
      ? 1 + largestMatching(rest, predicted.toSpliced(i, 1), agree)
      : 0,
  );
  return Math.max(largestMatching(rest, predicted, agree), ...taking);
}

const spans = fc.array(
  fc
    .tuple(fc.nat(9), fc.integer({ min: 1, max: 6 }), fc.constantFrom("A", "A", "B"))
    .map(([start, length, label]) => span(start, start + length, label)),
  { maxLength: 6 },
);

it.each(Object.entries(AGREE))("%s is as large as any one-to-one matching", (rule, agree) => {
  fc.assert(
    fc.property(spans, spans, (gold, predicted) => {
      const best = largestMatching(gold, predicted, agree);
      expect(counts(gold, predicted, rule)).toEqual([best, predicted.length - best, gold.length - best]);
      const matching = matchSpans(gold, predicted, rule);
      for (const [i, partner] of matching.gold.entries()) if (partner >= 0) expect(matching.predicted[partner]).toBe(i);
    }),
    { seed: 1, numRuns: 1000 },
  );
});

it("any-overlap counts as false only the predictions that touch no gold span of their label", () => {
  fc.assert(
    fc.property(spans, spans, (gold, predicted) => {
      const stray = predicted.filter(
        (each) => !gold.some((other) => other.label === each.label && AGREE.overlap(each, other)),
      );
      expect(counts(gold, predicted, "any-overlap")[1]).toBe(stray.length);
    }),
    { seed: 2, numRuns: 500 },
  );
});
