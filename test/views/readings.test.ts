import { expect, test } from "vitest";
import { curvesView } from "../../src/lib/views/deid/curves.ts";
import { combinedReading, curvesReading, familiesReading } from "../../src/lib/views/deid/readings.ts";
import { budgetReading, discussionReading, transferReading } from "../../src/lib/views/portability/readings.ts";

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

test("refinement is said to help only the models that it helps", () => {
  const row = (model, strategy, f1) => ({ model, strategy, f1, label: "(micro)", match: "strict" });
  const rows = [
    row("crf-m4", "direct", 0.8),
    row("crf-m4", "refined", 0.7),
    row("crf-glove", "direct", 0.5),
    row("crf-glove", "refined", 0.6),
  ];
  expect(transferReading({ rows }, { synthetic: false, settings: {} })).toBe(
    "Moved to the target as they are, these models reach a strict micro F1 of 0.500 to 0.800; the highest is the CRF (M4 features). " +
      "Refinement helps 1 of the 2, and the best refined model scores 0.700.",
  );
  expect(transferReading({ rows: rows.slice(0, 2) }, { synthetic: false, settings: {} })).toBe(
    "At the target, the CRF (M4 features) has a strict micro F1 of 0.800 as it is, 0.700 once refined.",
  );
});

test("a correlation and a lead are read by their intervals", () => {
  const correlations = [
    { family: "crf", labels: 8, ...around(-0.9) },
    { family: "bilstm", labels: 8, ...around(-0.3, 0.5) },
  ];
  expect(discussionReading({ correlations })).toMatch(
    /^For the CRF, .* do lose less.* For the BiLSTM-CRF, 8 labels do not show/,
  );
  const leads = [0.3, 0.1, 0.005].map((value, i) => ({ model: "crf-m4", documents: 5 << i, ...around(value) }));
  expect(budgetReading({ leads })).toContain("by +0.30; at 20 its lead is no longer clear");
  expect(budgetReading({ leads: leads.slice(0, 2) })).toContain("still ahead with all 10");
});
