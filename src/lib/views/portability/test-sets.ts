import { distinct, groupBy } from "../../core/collections.ts";
import { decimal } from "../../core/wording.ts";
import { MODEL_FAMILIES, TEST_SETS } from "../../studies/portability/models.ts";
import { PUBLISHED_PERMUTATION, PUBLISHED_RECIPES, PUBLISHED_TRANSFER } from "../../studies/portability/published.ts";
import type { TestSetFindings } from "../../studies/portability/test-sets.ts";
import { MACRO, MATCHES, type Match, MICRO } from "../../studies/rows.ts";
import { dotPlot } from "../dots.ts";
import type { DotRow } from "../dots-chart.ts";
import { endsOf } from "../dots-layout.ts";
import { type Context, figure, heading, spanning, type Table, type View } from "../view.ts";
import { CAUTION } from "./comparisons.ts";
import { SET_MARKS } from "./marks.ts";
import { hasSeveralLabels, labelTable, PAPERS_OWN, papersModel, siteNames, sitePhrases, twoDecimals } from "./names.ts";

/** The home page shows the first picture alone, so its words need no definition. */
const PLACES = {
  source: "tested at the old site",
  target: "tested at the new site",
  permuted: "unseen terms swapped in",
};
const SETS = {
  series: TEST_SETS.map((set) => PLACES[set]),
  marks: TEST_SETS.map((set) => SET_MARKS[set]),
  columns: ["old site", "new site", "swapped"],
};

/** The models of the paper's Table 4, with their direct scores from its Tables 2 and 3. */
export const PUBLISHED_SETS = PUBLISHED_PERMUTATION.flatMap(({ label, model, f1 }) => [
  ...[...PUBLISHED_TRANSFER, ...PUBLISHED_RECIPES]
    .filter((row) => row.label === label && row.strategy === "direct" && [model, `${model}, GloVe`].includes(row.model))
    .map((row) => ({ label, model, test_set: "target" as const, f1: row.f1 })),
  { label, model, test_set: "permuted" as const, f1 },
]);

function publishedRows(label: string, match: Match): DotRow[] {
  const scores = PUBLISHED_SETS.filter((row) => row.label === label);
  return [...groupBy(scores, ({ model }) => model)].map(([model, own]) => ({
    name: papersModel(model).name,
    group: PAPERS_OWN,
    published: true,
    dots: own.map(({ test_set, f1 }) => ({ series: PLACES[test_set], value: f1[MATCHES.indexOf(match)] })),
  }));
}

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
    `Every model here was trained at ${source} alone. It is tested there, at ${target}, and on the swapped set of Table 4.`,
    "The paper gives its Figure 2 as a picture alone, and prints no score at its old site. The hollow values are from its " +
      "Tables 2 to 4: CancerBERT with 397 words added, and the models on GloVe vectors, which its Table 4's changes fit.",
  ];
  if (!rows.length) return { lines: [], remarks };
  const families = (label: string, match: Match): DotRow[] => {
    const scores = rows.filter((row) => row.label === label && row.match === match);
    const ours = [...groupBy(scores, ({ family }) => family)].map(([family, own]) => ({
      name: MODEL_FAMILIES[family],
      dots: own.map(({ test_set: set, f1, low, high }) => ({
        series: PLACES[set],
        value: f1,
        low,
        high,
        drill: { of: [family, "direct", set] },
      })),
    }));
    return [...ours, ...publishedRows(label, match)];
  };
  const strict = families(MICRO, "strict");
  const charts = [
    { title: "Strict micro F1", rows: strict },
    ...(hasSeveralLabels(rows) ? [{ title: "Strict macro F1", rows: families(MACRO, "strict") }] : []),
    { title: "Lenient micro F1", rows: families(MICRO, "lenient") },
  ];
  const also = charts.flatMap((chart) => endsOf(chart.rows));
  const title = "Score (F1, where 1 is perfect) of models trained only at the old site";
  return {
    opening: [[figure("", dotPlot({ title, rows: strict, ...SETS, format: twoDecimals }))]],
    lines: [charts.map((chart) => figure("", dotPlot({ ...chart, ...SETS, also }))), [setsTable(rows, context)]],
    remarks,
  };
}
