import { expect, it } from "vitest";
import { range } from "../../src/lib/core/collections.ts";
import { Random } from "../../src/lib/core/random.ts";
import { compareSystems, FEWEST_UNITS } from "../../src/lib/scoring/comparison.ts";
import { pairedPermutationTest } from "../../src/lib/stats/permutation.ts";
import { comparisonVerdict } from "../../src/lib/views/review/verdict.ts";
import recorded from "../fixtures/comparison.json";
import { simulatedCounts, systemsWith } from "../support/systems.ts";

function compared(counts, patients?, options?) {
  const { gold, systems } = systemsWith(counts, patients);
  return compareSystems(gold, systems, options);
}

/** A system with the same counts in each of so many documents. */
const always = (counts, documents) => range(documents).map(() => counts);

it.each(recorded.exact)("has SciPy's exact p and statsmodels' correction (%#)", ({ counts, patients, pairs }) => {
  expect(compared(counts, patients).comparisons).toMatchObject(
    pairs.map(({ difference, uncorrected, p }) => ({
      difference: expect.closeTo(difference, 12),
      uncorrectedP: expect.closeTo(uncorrected, 12),
      p: expect.closeTo(p, 12),
      exact: true,
    })),
  );
});

it("has SciPy's drawn p and interval, within the error of drawing", () => {
  const { counts, patients, pairs } = recorded.drawn;
  const { comparisons } = compared(counts, patients);
  for (const [i, { uncorrected, interval, error }] of pairs.entries()) {
    const ours = comparisons[i];
    expect(ours.exact).toBe(false);
    // Four standard errors: of a share of 10,000 swaps, and of the 2.5% point of 1,000 normal replicates.
    expect(Math.abs(ours.uncorrectedP - uncorrected)).toBeLessThan(
      4 * Math.sqrt((uncorrected * (1 - uncorrected)) / 1e4),
    );
    for (const end of [0, 1]) expect(Math.abs(ours.interval[end] - interval[end])).toBeLessThan(4 * 0.085 * error);
  }
  expect(compared(counts, patients).comparisons).toEqual(comparisons);
  expect(compared(counts, patients, { seed: 2 }).comparisons[0].uncorrectedP).not.toBe(comparisons[0].uncorrectedP);
});

it("gives two copies of a system a difference of 0 and p = 1", () => {
  const [own] = recorded.drawn.counts;
  expect(compared([own, own]).comparisons).toMatchObject([{ difference: 0, interval: [0, 0], p: 1, ahead: null }]);
});

it("finds about 5% of equal systems to differ, and more if a patient's documents are taken as independent", () => {
  const random = new Random("equal systems");
  const population = { entities: 10, skew: 0.7, errors: [0.1, 0.1], burst: 0.7 };
  const share = (trials, copies) =>
    range(trials).filter((seed) => {
      const [a, b] = simulatedCounts(population, 40, random).map((own) =>
        own.flatMap(([tp, fp, fn]) => always([2 * tp, 2 * tp + fp + fn], copies)),
      );
      return pairedPermutationTest(a, b, seed).p < 0.05;
    }).length / trials;
  // Three standard errors of a share of 1,000.
  expect(Math.abs(share(1000, 1) - 0.05)).toBeLessThan(0.021);
  expect(share(60, 4)).toBeGreaterThan(0.15);
});

it("names a winner only from enough patients that have an entity", () => {
  const [good, bad] = [
    [2, 0, 0],
    [1, 1, 1],
  ].map((counts) => always(counts, FEWEST_UNITS));
  expect(compared([bad, good]).comparisons).toMatchObject([{ difference: -0.5, p: 0.0001, ahead: "b" }]);
  const padded = compared([bad, good].map((own) => own.with(0, [0, 0, 0])));
  expect(padded).toMatchObject({ comparisons: [{ p: 0.0001, ahead: null }], units: { count: FEWEST_UNITS - 1 } });
  const four = compared(
    [bad, good],
    range(FEWEST_UNITS).map((i) => `${i % 4}`),
  );
  expect(four.comparisons).toMatchObject([{ p: 2 / 16, ahead: null }]);
  expect(comparisonVerdict(four)).toMatch(/only 4 patients, the test and the intervals cannot be trusted/);
});

it("says whom the best system is ahead of, and whom not", () => {
  const good = always([2, 0, 0], 60);
  expect(comparisonVerdict(compared([always([1, 1, 1], 60), good.with(0, [1, 0, 1]), good]))).toBe(
    "On 60 documents, c is ahead of a (p < 0.05). These 60 documents do not tell c from b.",
  );
});

it("has no difference where an F1 is undefined", () => {
  expect(compared([[[0, 0, 0]], [[0, 1, 0]]]).comparisons).toMatchObject([{ difference: null, interval: null, p: 1 }]);
});
