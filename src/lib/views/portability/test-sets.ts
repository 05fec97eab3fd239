import { distinct } from "../../core/collections.ts";
import { decimal } from "../../core/wording.ts";
import { MODEL_FAMILIES } from "../../studies/portability/models.ts";
import type { TestSetFindings } from "../../studies/portability/test-sets.ts";
import { MACRO, MICRO } from "../../studies/rows.ts";
import { heading, spanning, type Table, type View } from "../view.ts";
import { dotFigures } from "./dots.ts";
import { type Context, hasSeveralLabels, labelTable, notAvailable, siteNames, sitePhrases } from "./names.ts";

function setsTable(rows: TestSetFindings["rows"], context: Context): Table {
  const strict = rows.filter(({ match }) => match === "strict");
  const families = distinct(rows.map(({ family }) => family));
  const sets = distinct(rows.map(({ test_set }) => test_set));
  const head = [
    ["", ...families.map((family) => spanning(MODEL_FAMILIES[family], sets.length))],
    [heading("Label"), ...families.flatMap(() => sets.map((set) => siteNames(context)[set]))],
  ];
  return labelTable("Strict F1 by label", head, strict, (label) =>
    families.flatMap((family) =>
      sets.map((set) => {
        const row = strict.find((each) => each.label === label && each.family === family && each.test_set === set);
        return { text: decimal(row?.f1), drill: row && { of: [family, "direct", set], label } };
      }),
    ),
  );
}

export function testSetsView({ rows }: TestSetFindings, context: Context): View {
  const { source, target } = sitePhrases(context);
  const charts = [
    ["Strict micro F1", MICRO, "strict"],
    ...(hasSeveralLabels(rows) ? [["Strict macro F1", MACRO, "strict"]] : []),
    ["Lenient micro F1", MICRO, "lenient"],
  ].map(([title, label, match]) => ({
    title,
    dots: rows
      .filter((row) => row.label === label && row.match === match)
      .map((row) => ({
        ...row,
        group: MODEL_FAMILIES[row.family],
        series: siteNames(context)[row.test_set],
        value: row.f1,
        drill: { of: [row.family, "direct", row.test_set] },
      })),
  }));
  return {
    lines: rows.length ? [dotFigures(charts), [setsTable(rows, context)]] : [],
    remarks: [
      `Every model here was trained at ${source} alone. It is tested there, at ${target}, and on the permuted set of Table 4. ` +
        "Bars are 95% intervals.",
      notAvailable("Figure 2"),
    ],
  };
}
