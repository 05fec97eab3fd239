import { describe, expect, it } from "vitest";
import { tokenKappa } from "../../src/lib/corpus/agreement.ts";
import recorded from "../fixtures/stats.json";
import { labelledWords } from "../support/labelled-words.ts";

const halves = (labels: string[]) =>
  [labels.slice(0, 15), labels.slice(15)].map((half, i) =>
    labelledWords(
      `${i}`,
      half.map((label) => ["word", label]),
    ),
  );

describe("tokenKappa", () => {
  it.each(recorded.kappa)("matches scikit-learn, pairing by id (%#)", ({ first, second, kappa }) => {
    const unpaired = labelledWords("extra", [["left", "side"]]);
    expect(tokenKappa([unpaired, ...halves(first)], halves(second).reverse())).toBeCloseTo(kappa, 12);
  });

  it("does not mind where entities begin", () => {
    const split = labelledWords("0", [
      ["2", "size"],
      ["cm", "size"],
      ["mass", "O"],
    ]);
    expect(tokenKappa([split], [{ ...split, spans: [{ start: 0, end: 4, label: "size" }] }])).toBe(1);
  });

  it("is null with no document in common", () => {
    expect(tokenKappa(halves(recorded.kappa[0].first), [])).toBeNull();
  });

  it("refuses a document whose text differs", () => {
    const one = labelledWords("7", [["left", "side"]]);
    expect(() => tokenKappa([one], [{ ...one, text: "right" }])).toThrow(/“7” has a different text/);
  });
});
