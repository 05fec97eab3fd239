import { expect, test } from "vitest";
import { curvesView } from "../../src/lib/views/deid/curves.ts";
import { combinedReading, curvesReading, familiesReading } from "../../src/lib/views/deid/readings.ts";

const around = (value, half = 0.01) => ({ value, low: value - half, high: value + half });

test("the best family is the one with the highest score, wherever it stands", () => {
  const scores = { NG: 0.7, "WS without the word": 0.95, BC: 0.9, S: 0.01, WS: 0.6, RI: null };
  const ranking = Object.entries(scores).map(([family, macro_f1]) => ({ family, macro_f1 }));
  expect(familiesReading({ ranking })).toBe(
    "Alone, BC (Brown clusters) does best, with a macro F1 of 0.90; NG (N-grams) has 0.70. S scores under 0.05. WS scores 0.60, and WS without the word 0.95.",
  );
});

test("a lead within the intervals is said to be one", () => {
  const row = (family, f1) => ({ family, macro_f1: f1, macro_f1_low: f1 - 0.01, macro_f1_high: f1 + 0.01 });
  expect(familiesReading({ ranking: [row("WE", 0.68), row("NG", 0.67)] })).toContain("their intervals overlap");
  expect(familiesReading({ ranking: [row("WE", 0.68), row("NG", 0.65)] })).not.toContain("overlap");
});

test.each([
  [0.05, "ahead of all ten by 0.050"],
  [-0.05, "behind all ten by 0.050"],
  [0.005, "not clearly apart"],
])("a difference of %f between four families and ten follows its interval", (value, words) => {
  expect(combinedReading({ differences: [{ type: "ALL", ...around(value) }], leaks: [] })).toContain(words);
});

test("a curve that has not gone flat is not given a size", () => {
  const row = (type, size) => ({ type, label: "(micro)", size, largest_size: 300 });
  const rows = ["CT", "US"].flatMap((type) => [row(type, 100), row(type, 300)]);
  expect(curvesReading({ rows, enough: [row("CT", 100), row("US", 300)] })).toMatch(
    /needs 100 reports for CT\. For US, nothing less/,
  );
});

test("one training size is no curve, and nothing is concluded from it", () => {
  const row = { type: "CT", label: "(micro)", size: 22, f1: 0.8, f1_min: 0.8, f1_max: 0.8 };
  const findings = { rows: [row], enough: [{ ...row, best_f1: 0.8, largest_size: 22 }] };
  expect(curvesReading(findings)).toBe(
    "For CT, there are too few reports to train on more than one size, so this cannot say how many are enough.",
  );
  expect(curvesView(findings, false).lines[0][0].title).toBe("CT");
});
