import { distinct } from "../../core/collections.ts";
import { decimal } from "../../core/wording.ts";
import { MODEL_FAMILIES } from "../../studies/portability/models.ts";
import type { TestSetFindings } from "../../studies/portability/test-sets.ts";
import { MACRO, MICRO } from "../../studies/rows.ts";
import { type Figure, heading, type Table, type View } from "../view.ts";
import { type Dot, dotChart, lowestOf } from "./dots.ts";
import { byKind, type Context, labelName, notAvailable, siteNames, sitePhrases } from "./names.ts";

function labelTable(rows: TestSetFindings["rows"], context: Context): Table {
  const strict = rows.filter(({ match }) => match === "strict");
  const families = distinct(rows.map(({ family }) => family));
  const sets = distinct(rows.map(({ test_set }) => test_set));
  return {
    kind: "table",
    title: "Strict F1 by label",
    head: [
      [{ text: "" }, ...families.map((family) => ({ text: MODEL_FAMILIES[family], span: sets.length }))],
      [heading("Label"), ...families.flatMap(() => sets.map((set) => ({ text: siteNames(context)[set] })))],
    ],
    sections: byKind(distinct(strict.map(({ label }) => label)), (label) => [
      heading(labelName(label)),
      ...families.flatMap((family) =>
        sets.map((set) => {
          const row = strict.find((each) => each.label === label && each.family === family && each.test_set === set);
          return { text: decimal(row?.f1), drill: row && { of: [family, "direct", set], label } };
        }),
      ),
    ]),
  };
}

export function testSetsView({ rows }: TestSetFindings, context: Context): View {
  const { source, target } = sitePhrases(context);
  const charts = [
    ["Strict micro F1", MICRO, "strict"],
    ["Strict macro F1", MACRO, "strict"],
    ["Lenient micro F1", MICRO, "lenient"],
  ].map(([title, label, match]) => ({
    title,
    dots: rows
      .filter((row) => row.label === label && row.match === match)
      .map(
        (row): Dot => ({
          ...row,
          group: MODEL_FAMILIES[row.family],
          series: siteNames(context)[row.test_set],
          value: row.f1,
          drill: { of: [row.family, "direct", row.test_set] },
        }),
      ),
  }));
  const lowest = lowestOf(charts.flatMap(({ dots }) => dots));
  const figures = (): Figure[] =>
    charts.map((chart) => ({ kind: "figure", title: chart.title, panels: [dotChart({ ...chart, lowest })] }));
  return {
    lines: rows.length ? [figures(), [labelTable(rows, context)]] : [],
    remarks: [
      `Every model here was trained at ${source} alone. It is tested there, at ${target}, and on the permuted set of Table 4. ` +
        "Bars are 95% intervals.",
      notAvailable("Figure 2"),
    ],
  };
}
