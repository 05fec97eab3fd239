import { expect, it } from "vitest";
import { range } from "../../src/lib/core/collections.ts";
import { Bootstrap, difference } from "../../src/lib/stats/bootstrap.ts";

const ROWS = range(400);
const SUCCESSES = Int32Array.from(ROWS, (row) => (row < 120 ? 1 : 0));

function share(bootstrap, counts = SUCCESSES) {
  const [totals] = bootstrap.totals(ROWS, counts, 1);
  return (replicate) => totals[replicate] / ROWS.length;
}

it.each([
  ["documents", 1],
  ["patients with four like documents each", 4],
])("gives the binomial interval of a proportion over %s", (_, size) => {
  const bootstrap = new Bootstrap(
    ROWS.map((row) => `${Math.floor(row / size)}`),
    1,
  );
  const { value, low, high } = bootstrap.estimate(share(bootstrap));
  const halfWidth = 1.96 * Math.sqrt((0.3 * 0.7) / (400 / size));
  expect(value).toBe(0.3);
  expect(Math.abs((high - low) / 2 / halfWidth - 1)).toBeLessThan(0.1);
  expect(Math.abs((high + low) / 2 - 0.3)).toBeLessThan(0.01);
});

it("pairs models, so that one more success is never a loss", () => {
  const bootstrap = new Bootstrap(ROWS.map(String), 1);
  const { low, high } = bootstrap.estimate(difference(share(bootstrap, SUCCESSES.with(300, 1)), share(bootstrap)));
  expect(low).toBe(0);
  expect(high).toBeLessThan(0.011);
});

it("resamples runs, leaves out undefined ones, and repeats with its seed", () => {
  const estimate = (seed) => {
    const bootstrap = new Bootstrap(["only"], seed);
    return bootstrap.estimate(bootstrap.overRuns([...range(25).map((run) => () => run), () => null]));
  };
  const { value, low, high } = estimate(1);
  expect(value).toBe(12);
  expect(Math.abs((high - low) / 2 / (1.96 * Math.sqrt(52 / 25)) - 1)).toBeLessThan(0.1);
  expect(estimate(1)).toEqual(estimate(1));
  expect(estimate(2)).not.toEqual(estimate(1));
});
