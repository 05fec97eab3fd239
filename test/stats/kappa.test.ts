import { describe, expect, it } from "vitest";
import { cohenKappa } from "../../src/lib/stats/kappa.ts";
import recorded from "../fixtures/stats.json";

describe("cohenKappa", () => {
  it.each(recorded.kappa)("matches scikit-learn (%#)", ({ first, second, kappa }) => {
    expect(cohenKappa(first, second)).toBeCloseTo(kappa, 12);
  });

  it("is null when chance alone gives full agreement", () => {
    expect(cohenKappa(["O", "O"], ["O", "O"])).toBeNull();
    expect(cohenKappa([], [])).toBeNull();
  });
});
