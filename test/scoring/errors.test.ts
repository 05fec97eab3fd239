import fc from "fast-check";
import { expect, it } from "vitest";
import { microScores } from "../../src/lib/scoring/counts.ts";
import { classifyErrors, countOutcomes } from "../../src/lib/scoring/errors.ts";

const span = (start, end, label) => ({ start, end, label });
const spans = fc.array(
  fc.tuple(fc.nat(8), fc.nat(3), fc.constantFrom("A", "B")).map(([at, more, label]) => span(at, at + 1 + more, label)),
  { maxLength: 5 },
);

function kindOf(a, b) {
  if (a.end <= b.start || b.end <= a.start) return undefined;
  if (a.start === b.start && a.end === b.end) return a.label === b.label ? "correct" : "label";
  return a.label === b.label ? "boundary" : "both";
}

/** The most pairs of one kind, by trying every pairing. */
function mostPairs([first, ...rest], others, kind) {
  if (!first) return 0;
  const paired = others.map((other, i) =>
    kindOf(first, other) === kind ? 1 + mostPairs(rest, others.toSpliced(i, 1), kind) : 0,
  );
  return Math.max(mostPairs(rest, others, kind), ...paired);
}

it("names each kind of error", () => {
  const gold = [span(0, 2, "A"), span(3, 6, "A"), span(7, 9, "A"), span(10, 13, "A"), span(14, 15, "A")];
  const predicted = [span(0, 2, "A"), span(4, 6, "A"), span(7, 9, "B"), span(11, 13, "B"), span(15, 16, "A")];
  const outcomes = classifyErrors(gold, predicted).map(({ outcome }) => outcome);
  expect(outcomes).toEqual(["correct", "boundary", "label", "both", "missed", "spurious"]);
});

it("uses every span once, and makes as many pairs of each kind in turn as brute force does", () => {
  fc.assert(
    fc.property(spans, spans, (gold, predicted) => {
      let left = classifyErrors(gold, predicted);
      const side = (name) => left.flatMap((each) => each[name] ?? []);
      expect(
        side("gold")
          .map((each) => gold.indexOf(each))
          .sort(),
      ).toEqual([...gold.keys()]);
      expect(
        side("predicted")
          .map((each) => predicted.indexOf(each))
          .sort(),
      ).toEqual([...predicted.keys()]);
      const counts = countOutcomes(left);
      expect(counts.correct).toBe(microScores([gold], [predicted]).tp);
      for (const kind of ["correct", "label", "boundary", "both"]) {
        expect(counts[kind]).toBe(mostPairs(side("gold"), side("predicted"), kind));
        for (const each of left) if (each.outcome === kind) expect(kindOf(each.gold, each.predicted)).toBe(kind);
        left = left.filter(({ outcome }) => outcome !== kind);
      }
      expect([counts.missed, counts.spurious]).toEqual([side("gold").length, side("predicted").length]);
    }),
    { seed: 1, numRuns: 1000 },
  );
});
