import { describe, expect, it } from "vitest";
import { NOTEBOOKS } from "../../../src/lib/cells/notebooks.ts";
import { judge as judgeIn } from "../../../src/lib/cells/records/verdict.ts";
import { exhibitOf } from "./support.ts";

const judge = (recorded, computed) => judgeIn(NOTEBOOKS.portability, recorded, computed);
const NEURAL = {
  backend: "WebAssembly SIMD; neural models on wasm-relaxed-simd",
  settings: { preset: "paper", mostRuns: 4 },
};
const row = (more) => ({ model: "bilstm-glove", label: "(micro)", f1: 0.9, best: false, ...more });
const neural = (before, now) =>
  judge(exhibitOf([row(before)], NEURAL), exhibitOf([row({ ...before, ...now })], NEURAL));

describe("without neural models", () => {
  const rows = [
    { type: "CT", label: "DATE", tp: 10, f1: 0.5 },
    { type: "CT", label: "NAME", tp: 4, f1: 0.25 },
  ];

  it("a record from before claims had marks is identical, and said to be worded otherwise", () => {
    const [before, now] = [exhibitOf(rows), exhibitOf(rows)];
    now.findings.marks = [{ id: "Z2", mark: "a single run", detail: "" }];
    expect(judge(before, now)).toMatchObject({
      verdict: "identical",
      detail: expect.stringContaining("worded otherwise"),
    });
  });

  it("equal rows are identical, in any order and whatever the time taken", () => {
    const result = judge(exhibitOf(rows), exhibitOf(rows.toReversed(), { seconds: 9, workers: 4 }));
    expect(result).toMatchObject({ verdict: "identical", compared: 4, differing: 0, largest: undefined });
  });

  it("the last decimal makes a difference, and the largest is named", () => {
    const changed = (first, second) =>
      exhibitOf([
        { ...rows[0], f1: first },
        { ...rows[1], f1: second },
      ]);
    expect(judge(exhibitOf(rows), changed(0.500001, 0.25)).verdict).toBe("different");
    const result = judge(exhibitOf(rows), changed(0.51, 0.125));
    expect(result.largest).toEqual({
      field: "f1",
      row: "type CT, label NAME",
      recorded: 0.25,
      computed: 0.125,
      by: 0.125,
    });
    expect(result.detail).toContain("0.125, in f1 of type CT, label NAME: 0.25 in the record and 0.125 here");
  });

  it("a row or a list that only one side has makes a difference", () => {
    expect(judge(exhibitOf(rows), exhibitOf(rows.slice(1)))).toMatchObject({ verdict: "different", unmatched: 1 });
    expect(judge(exhibitOf(rows), exhibitOf(rows, { lists: { leaks: [{ n: 1 }] } })).detail).toContain("record lacks");
  });

  it("a record that says it is neural gets no tolerance for that", () => {
    expect(judge(exhibitOf([row()], NEURAL), exhibitOf([row({ f1: 0.901 })])).verdict).toBe("different");
  });

  it("another corpus and other jobs are reported as such", () => {
    const corpus = judge(exhibitOf(rows), exhibitOf(rows, { corpus: "c1", key: "a1" }));
    expect(corpus).toMatchObject({ verdict: "different", mismatch: "corpus", compared: 0 });
    expect(corpus.detail).toMatch(/c0.*c1/);
    const jobs = judge(exhibitOf(rows), exhibitOf(rows, { key: "a1" }));
    expect(jobs).toMatchObject({ verdict: "identical", mismatch: "jobs" });
    expect(jobs.detail).toContain("The hash of the jobs is not the record's");
  });
});

describe("with neural models, in four runs", () => {
  it.each([
    ["nothing", {}, {}, "identical"],
    ["a pooled score by 0.025", {}, { f1: 0.925 }, "within tolerance"],
    ["a pooled score by more", {}, { f1: 0.926 }, "different"],
    ["a label's score by 0.1", { label: "stage" }, { f1: 0.8 }, "within tolerance"],
    ["a label's score by more", { label: "stage" }, { f1: 0.799 }, "different"],
    ["a score by a quarter of its interval", { low: 0.6, high: 1 }, { f1: 0.8 }, "within tolerance"],
    ["a score by more of its interval", { low: 0.6, high: 1 }, { f1: 0.79 }, "different"],
    ["a CRF's score at all", { model: "crf-m4" }, { f1: 0.900001 }, "different"],
    ["a claim's case for the CRF", { case: "CRF" }, { f1: 0.900001 }, "different"],
    ["a CRF's mark as the best", { model: "crf-m4" }, { best: true }, "within tolerance"],
    ["the stopping point", { steps: 4 }, { steps: 9 }, "within tolerance"],
    ["a count", { entities: 1000 }, { entities: 1001 }, "different"],
    ["a score to none", {}, { f1: null }, "different"],
  ])("a change of %s", (_, before, now, verdict) => expect(neural(before, now).verdict).toBe(verdict));

  it("allows less of a mean over more runs", () => {
    const verdicts = [{ preset: "quick" }, { preset: "paper" }].map(
      (settings) => judge(...[0.9, 0.93].map((f1) => exhibitOf([row({ f1 })], { ...NEURAL, settings }))).verdict,
    );
    expect(verdicts).toEqual(["within tolerance", "different"]);
  });

  it("names the largest difference that breaks the tolerance, and not a larger one within it", () => {
    const rows = (micro, stage) => exhibitOf([row({ f1: micro }), row({ label: "stage", f1: stage })], NEURAL);
    expect(judge(rows(0.9, 0.9), rows(0.87, 0.86)).largest.row).toContain("(micro)");
    expect(judge(rows(0.9, 0.9), rows(0.89, 0.86)).largest.row).toContain("stage");
  });
});
