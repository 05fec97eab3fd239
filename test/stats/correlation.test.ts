import { describe, expect, it } from "vitest";
import { pearson } from "../../src/lib/stats/correlation.ts";
import recorded from "../fixtures/stats.json";

describe("pearson", () => {
  it.each(recorded.pearson)("matches SciPy (%#)", ({ x, y, r, low, high }) => {
    const result = pearson(x, y);
    expect(result?.r).toBeCloseTo(r, 12);
    expect(result?.interval?.low).toBeCloseTo(low, 12);
    expect(result?.interval?.high).toBeCloseTo(high, 12);
  });

  it("is null for a constant, and has no interval under four pairs", () => {
    expect(pearson([0.1, 0.1, 0.1], [1, 2, 3])).toBeNull();
    expect(pearson([], [])).toBeNull();
    expect(pearson([1, 2, 3], [1, 3, 2])).toEqual({ r: 0.5, n: 3, interval: null });
  });

  it.each([1, -1])("closes the interval on a perfect line of slope %i", (r) => {
    expect(pearson([1, 2, 3, 4], [r, 2 * r, 3 * r, 4 * r])).toEqual({ r, n: 4, interval: { low: r, high: r } });
  });
});
