import { expect, test } from "vitest";
import type { Finding } from "../../src/lib/phenotypes/findings.ts";
import { resolve } from "../../src/lib/phenotypes/resolve.ts";
import { summary } from "./support.ts";

let place = 0;
function found(field: Finding["field"], value: string, more: Partial<Finding> = {}, document = "a"): Finding {
  const extent = { start: place++, end: place };
  const evidence = { document, value, span: extent, sentence: extent, text: "" };
  return {
    field,
    value,
    source: "resection",
    section: 0,
    evidence,
    sideEvidence: more.side ? evidence : undefined,
    ...more,
  };
}
const rows = (...findings: Finding[]) =>
  resolve("p", [{ organ: "breast", findings: [found("histology", "invasive"), ...findings] }]).map(summary);

test.each<[string, Finding[], string]>([
  [
    "reports that differ leave a conflict",
    [found("er", "positive", { source: "biopsy" }), found("er", "negative")],
    "er=conflict",
  ],
  [
    "a correction counts first",
    [found("er", "positive"), found("er", "negative", { source: "correction" })],
    "er=negative",
  ],
  ["a report counts before a visit", [found("grade", "1", { source: "clinic" }), found("grade", "2")], "grade=2"],
  ["the past does not fill a gap in a report", [found("er", "negative", { source: "history" })], ""],
  [
    "any definite HER2 settles an equivocal one",
    [found("her2", "equivocal"), found("her2", "positive", { source: "clinic" })],
    "her2=positive",
  ],
  ["an awaited FISH leaves HER2 empty", [found("her2", "equivocal", { of: "pending" })], "her2=pending"],
  ["the fuller of two categories holds", [found("t", "T1"), found("t", "T1c")], "t=T1c"],
  [
    "the largest invasive focus gives T",
    [found("size_mm", "8"), found("size_mm", "24"), found("size_mm", "60", { of: "in situ" })],
    "size_mm=24 t=T2*",
  ],
  [
    "a clinical T gives way to the size",
    [found("t", "T3", { of: "clinical" }), found("size_mm", "12")],
    "size_mm=12 t=T1c*",
  ],
  ["a clinical stage does not stand in after surgery", [found("stage", "IIA", { of: "clinical" })], ""],
  [
    "growth into the skin gives no T from size",
    [found("size_mm", "30"), found("extension", "T4")],
    "size_mm=30 t=conflict",
  ],
  ["a size that belies the stated T is withheld", [found("size_mm", "3"), found("t", "T3")], "size_mm=conflict t=T3"],
  [
    "of two foci, the size bears out the higher T",
    [found("t", "T1b"), found("t", "T2"), found("size_mm", "26")],
    "size_mm=26 t=T2",
  ],
  ["two Ts and no size conflict", [found("t", "T1b"), found("t", "T2")], "t=conflict"],
  [
    "a corrected size outdates T and the stage",
    [found("size_mm", "12"), found("t", "T1c"), found("stage", "IA"), found("size_mm", "22", { source: "correction" })],
    "size_mm=22 t=T2*",
  ],
  ["nodes add up over specimens", [found("nodes", "2"), found("nodes", "0"), found("nodes", "3")], "n=N2*"],
  ["but not over sections", [found("nodes", "3"), found("nodes", "3", { section: 9 })], "n=N1*"],
  [
    "a total counts before its parts",
    [found("nodes", "2"), found("nodes", "2"), found("nodes", "2", { of: "total" })],
    "n=N1*",
  ],
  ["two reports may or may not add up", [found("nodes", "2"), found("nodes", "3", {}, "b")], "n=conflict"],
  ["an uncounted metastasis is not N0", [found("nodes", "0"), found("nodes", "some")], ""],
])("%s", (_, findings, expected) => expect(rows(...findings)).toEqual([expected]));

test("each side with a cancer has a row, and what names no side goes to neither", () => {
  const [left, right] = [{ side: "left" }, { side: "right" }];
  const findings = [
    found("histology", "ductal", left),
    found("histology", "lobular", right),
    found("t", "T2", right),
    found("er", "positive"),
  ];
  expect(rows(...findings)).toEqual(["laterality=left histology=ductal", "laterality=right histology=lobular t=T2"]);
});
