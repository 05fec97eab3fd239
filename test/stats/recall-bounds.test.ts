import { expect, it } from "vitest";
import { range } from "../../src/lib/core/collections.ts";
import { sum } from "../../src/lib/core/math.ts";
import { Random } from "../../src/lib/core/random.ts";
import { recallBound, recallInterval } from "../../src/lib/stats/recall-bounds.ts";

const TRIALS = 400;
/** 95%, less two standard errors of so many trials. */
const LEAST_COVERAGE = 0.95 - 2 * Math.sqrt((0.95 * 0.05) / TRIALS);
const recallOf = (clusters) => 1 - sum(clusters.map((c) => c.missed)) / sum(clusters.map((c) => c.tokens));

/** Identifiers of one to five tokens, each missed whole, at a rate that is drawn for each patient. */
function patient(random, rateOf) {
  const rate = rateOf(random);
  const sizes = range(random.between(2, 30)).map(() => random.between(1, 5));
  return { tokens: sum(sizes), missed: sum(sizes.filter(() => random.chance(rate))) };
}

it.each([
  ["alike", 30, 0.02, () => 0.02],
  ["alike, and nearly all found", 100, 0.002, () => 0.002],
  ["one in ten much worse", 60, 0.02, (random) => (random.chance(0.1) ? 0.2 : 0)],
  ["one in thirty missed wholly", 120, 1 / 30, (random) => Number(random.chance(1 / 30))],
  ["mostly missed", 30, 0.8, (random) => 0.6 + 0.4 * random.next()],
])("covers the recall of patients who are %s", (name, patients, rate, rateOf) => {
  const random = new Random(1, name);
  const draw = () => range(patients).map(() => patient(random, rateOf));
  const samples = range(TRIALS).map(draw);
  const share = (holds) => samples.filter(holds).length / TRIALS;
  expect(share((sample) => recallBound(sample, 0.95, { spread: 2 }) <= 1 - rate)).toBeGreaterThanOrEqual(
    LEAST_COVERAGE,
  );
  expect(share((sample) => recallBound(sample, 0.95, { spread: 2 }) <= recallOf(draw()))).toBeGreaterThanOrEqual(
    LEAST_COVERAGE,
  );
  const holds = ([low, high]) => low <= 1 - rate && 1 - rate <= high;
  expect(share((sample) => holds(recallInterval(sample)))).toBeGreaterThanOrEqual(LEAST_COVERAGE);
});

it("is the exact Poisson interval where each patient has one token", () => {
  // Garwood's limits for a count of 10 are 4.795 and 18.39.
  const [low, high] = recallInterval(range(10_000).map((i) => ({ tokens: 1, missed: Number(i < 10) })));
  expect([1e4 * (1 - high), 1e4 * (1 - low)]).toEqual([expect.closeTo(4.795, 1), expect.closeTo(18.39, 1)]);
});
