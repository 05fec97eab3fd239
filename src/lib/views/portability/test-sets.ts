import { distinct, groupBy } from "../../core/collections.ts";
import { decimal } from "../../core/wording.ts";
import { MODEL_FAMILIES } from "../../studies/portability/models.ts";
import type { TestSetFindings } from "../../studies/portability/test-sets.ts";
import { MACRO, type Match, MICRO } from "../../studies/rows.ts";
import { type DotRow, dotPlot } from "../dots.ts";
import { endsOf } from "../dots-layout.ts";
import { figure, heading, spanning, type Table, type View } from "../view.ts";
import { CAUTION } from "./comparisons.ts";
import {
  type Context,
  hasSeveralLabels,
  labelTable,
  notAvailable,
  siteNames,
  sitePhrases,
  twoDecimals,
} from "./names.ts";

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
  const remarks = [
    CAUTION,
    `Every model here was trained at ${source}, its home, alone. It is tested there, at ${target}, and on the swapped set of Table 4.`,
    notAvailable("Figure 2"),
  ];
  if (!rows.length) return { lines: [], remarks };
  const places = { source: "at home", target: "at the new site", permuted: "entities swapped" };
  const families = (label: string, match: Match): DotRow[] => {
    const scores = rows.filter((row) => row.label === label && row.match === match);
    return [...groupBy(scores, ({ family }) => family)].map(([family, own]) => ({
      name: MODEL_FAMILIES[family],
      dots: own.map(({ test_set: set, f1, low, high }) => ({
        series: places[set],
        value: f1,
        low,
        high,
        drill: { of: [family, "direct", set] },
      })),
    }));
  };
  const strict = families(MICRO, "strict");
  const charts = [
    { title: "Strict micro F1", rows: strict },
    ...(hasSeveralLabels(rows) ? [{ title: "Strict macro F1", rows: families(MACRO, "strict") }] : []),
    { title: "Lenient micro F1", rows: families(MICRO, "lenient") },
  ];
  const also = charts.flatMap((chart) => endsOf(chart.rows));
  return {
    opening: [
      [figure("", dotPlot({ title: "Strict F1 of models trained at home only", rows: strict, format: twoDecimals }))],
    ],
    lines: [charts.map((chart) => figure("", dotPlot({ ...chart, also }))), [setsTable(rows, context)]],
    remarks,
  };
}
