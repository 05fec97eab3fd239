import { readFileSync } from "node:fs";
import { describe, expect, it } from "vitest";
import { deidNotebook } from "../../src/lib/cells/deid/notebook.ts";
import { Presentation } from "../../src/lib/cells/present.ts";
import { curvesView } from "../../src/lib/views/deid/curves.ts";
import { familiesView } from "../../src/lib/views/deid/families.ts";
import {
  ablationFinding,
  combinedFinding,
  corpusFinding,
  curvesFinding,
  customFinding,
  familiesFinding,
  typeMatrixFinding,
} from "../../src/lib/views/deid/findings.ts";
import { plainLabels, shownLabels } from "../../src/lib/views/deid/names.ts";
import { combinedReading, curvesReading, familiesReading } from "../../src/lib/views/deid/readings.ts";

const MICRO = "(micro)";
const change = (value, half = 0.01) => ({ change: value, change_low: value - half, change_high: value + half });
const rank = (family, f1) => ({ family, macro_f1: f1, macro_f1_low: f1 - 0.01, macro_f1_high: f1 + 0.01 });
/** Families from best to worst, clearly apart but for those that "=" joins. */
const rankingOf = (order) =>
  order.split(" ").flatMap((tied, i) => tied.split("=").map((code) => rank(code, 0.95 - i / 10)));

it("counts the identifiers of all types, or of one report", () => {
  const rows = [
    { reports: 700, entities: 900 },
    { reports: 50, entities: 200 },
  ];
  expect(corpusFinding({ rows })).toBe("There are 1,100 identifiers to find in 750 reports");
  expect(corpusFinding({ rows: [{ reports: 1, entities: 1 }] })).toBe("There is 1 identifier to find in 1 report");
});

describe("the families alone", () => {
  it.each([
    ["NG PS WE WS BC DWE RI WRE S SP", "N-grams did best; our top four are the paper's"],
    [
      "WE=PS RI WS NG BC DWE WRE S SP",
      "Word embedding and prefix/suffix did best; our top four share only three with the paper's",
    ],
    ["BC RI DWE WRE NG PS WE WS S SP", "Brown clusters did best; our top four share none with the paper's"],
    ["NG WE BC WS=RI PS DWE WRE S SP", "N-grams did best; our top four share at least two with the paper's"],
    ["NG=PS=WE=WS BC DWE RI WRE S SP", "No one family clearly did best; our top four are the paper's"],
    ["NG=PS=WE=WS=BC DWE RI WRE S SP", "No one family clearly did best"],
    ["NG PS WE", ""],
  ])("in the order %s are headed %j", (order, finding) => {
    expect(familiesFinding({ ranking: rankingOf(order) })).toBe(finding);
  });

  it("have no winner without intervals, or without a find", () => {
    const ranking = rankingOf("NG PS WE WS BC DWE RI WRE S SP");
    const bare = ranking.map((row) => ({ ...row, macro_f1_low: null, macro_f1_high: null }));
    expect(familiesFinding({ ranking: bare })).toBe("No one family clearly did best");
    expect(familiesFinding({ ranking: ranking.map(({ family }) => rank(family, 0)) })).toMatch(/^No family .* finds/);
  });

  it("are read by their scores, wherever they stand, and a variant is not among them", () => {
    const scores = { NG: 0.7, "WS without the word": 0.95, BC: 0.9, S: 0.01, WS: 0.6, RI: null };
    const ranking = Object.entries(scores).map(([family, macro_f1]) => ({ family, macro_f1 }));
    expect(familiesReading({ ranking })).toBe(
      "The highest macro F1 is 0.90, for Brown clusters (BC), and the next 0.70, for n-grams (NG). It is under 0.05 for " +
        "section (S). Word shape (WS) scores 0.60, and 0.95 without the word.",
    );
    expect(familiesReading({ ranking: rankingOf("WE=NG") })).toContain("their intervals overlap");
    expect(familiesReading({ ranking: rankingOf("WE NG") })).not.toContain("overlap");
  });

  it("open on a heatmap of the types' summed counts, and not of their mean", () => {
    const row = (type, tp, fn) => ({
      type,
      family: "NG",
      label: "NAME",
      tp,
      fp: 0,
      fn,
      precision: 1,
      recall: 1,
      f1: 1,
    });
    const { opening } = familiesView({ rows: [row("A", 1, 0), row("B", 2, 6)], ranking: [] }, false, "cividis");
    const [tabs] = opening;
    expect(tabs.map(({ tab }) => tab)).toEqual([
      "F1",
      "Precision",
      "Recall",
      "The paper's F1",
      "A reports",
      "B reports",
    ]);
    const cells = tabs.slice(0, 3).map(({ panels: [{ svg }] }) => /(\d\.\d\d)<\/text>/.exec(svg)[1]);
    expect(cells).toEqual(["0.50", "1.00", "0.33"]);
    expect(tabs[0].panels[0].targets).toEqual([{ of: ["NG"], label: "NAME" }]);
  });
});

describe("four families against ten", () => {
  const gap = (type, value, half) => ({ type, value, low: value - half, high: value + half });
  it.each([
    [0.05, 0.01, "beat all ten by 0.050 in F1"],
    [-0.05, 0.01, "fall 0.050 in F1 short of all ten"],
    [-0.008, 0.004, "fall about 0.008 in F1 short of all ten"],
    [-0.004, 0.002, "come within 0.01 in F1 of all ten"],
    [0.001, 0.002, "do as well as all ten"],
    [0.001, 0.03, "may or may not match all ten"],
  ])("by %f ± %f %s", (value, half, words) => {
    const differences = [gap("CT", -0.5, 0), gap("ALL", value, half)];
    expect(combinedFinding({ rows: [], leaks: [], differences })).toBe(`The paper's four families ${words}`);
  });

  it("name the type until all reports are done, and are not called equal for finding nothing", () => {
    expect(combinedFinding({ rows: [], leaks: [], differences: [gap("CT", 0, 0)] })).toMatch(/^In CT, the paper's/);
    expect(combinedFinding({ rows: [{ type: "ALL", tp: 0 }], leaks: [], differences: [gap("ALL", 0, 0)] })).toMatch(
      /^Neither/,
    );
    expect(
      combinedFinding({ rows: [], leaks: [], differences: [{ type: "ALL", value: null, low: null, high: null }] }),
    ).toBe("");
  });

  it("are headed with the share of reports in which the four miss something", () => {
    const leaks = Object.entries({ M10: 0.2, M4: 0.414 }).map(([model, leaking_share]) => ({
      type: "ALL",
      model,
      leaking_share,
    }));
    expect(combinedFinding({ rows: [], leaks, differences: [gap("ALL", 0, 0)] })).toMatch(
      /miss something in 41% of the reports$/,
    );
  });

  it("are said to be behind only in the types whose intervals say so", () => {
    const differences = [gap("CT", -0.05, 0.01), gap("US", -0.05, 0.1), gap("ALL", -0.2, 0)];
    expect(combinedReading({ differences, leaks: [] })).toBe(
      "Trained on one type, they are behind all ten by 0.050 in CT.",
    );
  });
});

describe("learning curves", () => {
  const point = (type, size) => ({ type, label: MICRO, size, largest_size: 300, best_f1: 0.9 });
  const rows = ["CT", "US"].flatMap((type) => [50, 100, 300].map((size) => point(type, size)));
  it.each([
    [{ CT: 100 }, "With 100 reports, F1 comes within 0.01 of its best"],
    [{ CT: 100, US: 50 }, "With 50 to 100 reports, F1 comes within 0.01 of its best"],
    [{ CT: 300 }, "F1 is still rising at 300 reports, all there are to train on"],
    [{ CT: 100, US: 300 }, "F1 is still rising in one of two types of report"],
    [{}, ""],
  ])("that need %j are headed %j", (sizes, finding) => {
    expect(curvesFinding({ rows, enough: Object.entries(sizes).map((each) => point(...each)) })).toBe(finding);
  });

  it.each([
    [[0.92, 0.94, 0.945], "F1 is still rising at 300 reports, all there are to train on"],
    [[0.932, 0.94, 0.945], "With 200 reports, F1 comes within 0.01 of its best"],
    [[0.92, 0.94, 0.935], "With 200 reports, F1 comes within 0.01 of its best"],
  ])("through %j are judged by their last doubling: %s", (scores, finding) => {
    const curve = scores.map((f1, i) => ({ ...point("CT", 100 * (i + 1)), f1, f1_min: f1, f1_max: f1 }));
    const findings = { rows: curve, enough: [{ ...curve[1], best_f1: Math.max(...scores) }] };
    expect(curvesFinding(findings)).toBe(finding);
    expect(curvesView(findings, false).opening[0][0].panels[0].svg.includes("within 0.01")).toBe(
      finding.startsWith("With"),
    );
  });

  it("that have not gone flat are given no size", () => {
    expect(curvesReading({ rows, enough: [point("CT", 100), point("US", 300)] })).toMatch(
      /needs 100 reports for CT\. For US, nothing less/,
    );
    expect(curvesFinding({ rows, enough: [{ ...point("CT", 50), best_f1: 0 }] })).toMatch(/finds nothing/);
  });

  it("need two sizes before anything is concluded", () => {
    const row = { type: "CT", label: MICRO, size: 22, f1: 0.8, f1_min: 0.8, f1_max: 0.8 };
    const findings = { rows: [row], enough: [{ ...row, best_f1: 0.8, largest_size: 22 }] };
    const withOthers = { rows: [row, ...rows.slice(3)], enough: [...findings.enough, point("US", 100)] };
    expect(curvesReading(withOthers)).toMatch(/for US\. For CT, there are too few reports/);
    expect(curvesFinding(findings)).toBe("There are too few reports to tell how many are enough");
    expect([curvesReading(findings), curvesView(findings, false).lines[0][0].title]).toEqual(["", "CT"]);
  });
});

it.each([
  [0.05, /beats the paper's four by 0.050/, /gains 0.050/],
  [-0.05, /falls 0.050 in F1 short/, /costs 0.050/],
  [0.005, /not clearly apart/, /no clear difference/],
])("heads a change of %f by its interval", (value, custom, types) => {
  expect(customFinding({ differences: [change(value)], leaks: [{ model: "BC+S" }] })).toMatch(custom);
  expect(typeMatrixFinding({ sizes: [{}, {}], overall: [change(value)] })).toMatch(types);
});

it("tells a corpus of one type from a matrix that is not finished", () => {
  expect(typeMatrixFinding({ sizes: [], overall: [] })).toMatch(/^Does .*\?$/);
  expect(typeMatrixFinding({ sizes: [{}, {}], overall: [] })).toBe("");
});

it.each([
  [{ BC: 0, S: -0.05, WS: -0.02 }, "The chosen set loses most without the section family"],
  [{ BC: 0, S: -0.05, WS: -0.045 }, "The chosen set clearly needs two of these three families"],
  [{ BC: 0.05, S: -0.005 }, "No one family is clearly missed when it is left out"],
  [{ S: -0.05 }, ""],
])("heads the ablation %j with %j", (changes, finding) => {
  const rows = Object.entries(changes).map(([left_out, value]) => ({ left_out, label: MICRO, ...change(value) }));
  expect(ablationFinding({ rows })).toBe(finding);
});

it("puts labels in English only where all are MEDDOCAN's, and shows the commonest of many", () => {
  const named = (...labels) => labels.map(plainLabels(labels.map((label) => ({ label }))));
  expect([named("FECHAS", MICRO), named("FECHAS", "Date")]).toEqual([
    ["Date", "All labels"],
    ["FECHAS", "Date"],
  ]);
  const rows = [..."abcdefghij", MICRO].map((label, i) => ({ label, tp: 0, fn: i }));
  expect(shownLabels(rows)).toEqual({ labels: [..."jihgfedc"], which: "for the eight commonest labels" });
});

it.each(deidNotebook.evidence)("presents $id before any job is done, and when only some are", ({ snapshot }) => {
  const { exhibits } = JSON.parse(readFileSync(`snapshots/${snapshot}`, "utf8"));
  for (const exhibit of exhibits.filter(({ id }) => !["figure-1", "claims"].includes(id))) {
    const lists = Object.entries(exhibit.findings);
    const none = Object.fromEntries(lists.map(([name]) => [name, []]));
    const some = exhibit.id.startsWith("figure") ? [{ ...none, rows: exhibit.findings.rows.slice(0, 3) }] : [];
    for (const findings of [none, ...some]) {
      const html = new Presentation(deidNotebook, { ...exhibit, findings }, false).html();
      expect(JSON.stringify(html)).not.toMatch(/NaN|undefined|Infinity/);
    }
  }
});
