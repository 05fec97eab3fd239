import { describe, expect, it } from "vitest";
import { anova, tukey } from "../../src/lib/stats/anova.ts";
import recorded from "../fixtures/stats.json";

describe("ANOVA and Tukey's test", () => {
  it.each(recorded.anova)("match SciPy (%#)", ({ groups, f, p, tukey: pairs }) => {
    expect(anova(groups)?.f).toBeCloseTo(f, 8);
    expect((anova(groups)?.p ?? 0) / p).toBeCloseTo(1, 5);
    expect(tukey(groups)).toHaveLength((groups.length * (groups.length - 1)) / 2);
    // jstat's quadrature is coarsest at two degrees of freedom, the fewest that it accepts.
    const digits = groups.flat().length - groups.length > 2 ? 6 : 3;
    for (const pair of tukey(groups)) expect(pair.p).toBeCloseTo(pairs[pair.first][pair.second], digits);
  });

  it("give null without variance, even where a plain mean would round", () => {
    const groups = [Array(10).fill(0.1), Array(10).fill(0.7)];
    expect(anova(groups)).toBeNull();
    expect(tukey(groups)).toEqual([{ first: 0, second: 1, difference: 0.1 - 0.7, p: null }]);
  });

  it("give null for single observations and for a single group", () => {
    expect(anova([[1], [2]])).toBeNull();
    expect(tukey([[1], [2]])[0].p).toBeNull();
    expect(anova([[1, 2, 3]])).toBeNull();
    expect(anova([])).toBeNull();
  });

  it("pass over an empty group", () => {
    const { groups } = recorded.anova[1];
    expect(anova([...groups, []])).toEqual(anova(groups));
    expect(tukey([...groups, []]).filter(({ p }) => p !== null)).toEqual(tukey(groups));
  });

  it("give 1 for equal means and 0 for far ones", () => {
    const [same, far] = tukey([0, 0, 1e6].map((shift) => [shift + 1, shift + 2, shift + 3]));
    expect(same.p).toBe(1);
    expect(far.p).toBeCloseTo(0, 8);
  });
});
