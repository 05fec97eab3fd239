import { groupBy } from "../../core/collections.ts";
import { decimal, thousands } from "../../core/wording.ts";
import type { CoverageFindings } from "../../studies/portability/coverage.ts";
import { MODEL_FAMILIES, type TestSet } from "../../studies/portability/models.ts";
import { dotPlot, HALF } from "../dots.ts";
import type { DotRow } from "../dots-chart.ts";
import { endsOf } from "../dots-layout.ts";
import { type Context, figure, type View } from "../view.ts";
import { CAUTION } from "./comparisons.ts";
import { SET_MARKS } from "./marks.ts";
import { sitePhrases, twoDecimals } from "./names.ts";

const BAND_NAMES: Record<string, string> = {
  "0, unseen": "Never seen",
  "0, other label": "Seen under another label",
  "(0, 0.33)": "Seldom seen under its label",
  "[0, 0.33)": "Unfamiliar",
  "[0.33, 0.67)": "Ambiguous",
  "[0.67, 1)": "Mostly familiar",
  "exactly 1": "Familiar",
};

/** A mean over runs need not be whole, and a small one must not read as none. */
function entities(mean: number | null): string {
  return !mean || mean >= 10 ? thousands(mean ?? 0) : decimal(mean, 1);
}

function bandRows(
  rows: CoverageFindings["rows"],
  metric: "f1" | "recall",
  nameOf: (band: string, n: string) => string,
): DotRow[] {
  const bands = [...groupBy(rows, ({ group }) => group)];
  return bands.flatMap(([band, own]) =>
    own.map((row) => ({
      group: nameOf(band, entities(own[0].entities)),
      name: MODEL_FAMILIES[row.family],
      dots: [
        {
          value: row[metric],
          low: row[`${metric}_low`],
          high: row[`${metric}_high`],
          drill: { of: [row.family, band] },
        },
      ],
    })),
  );
}

export function coverageView({ rows }: CoverageFindings, context: Context): View {
  const set = context.settings.ecrTest as TestSet;
  const tested = set === "permuted" ? "on the swapped set" : `at ${sitePhrases(context)[set]}`;
  const marks = [SET_MARKS[set]];
  const filled = rows.filter((row) => row.entities);
  const opening = dotPlot({
    title: `Share of entities found (recall) ${tested}`,
    rows: bandRows(filled, "recall", (band, n) => `${BAND_NAMES[band]} (${n})`),
    marks,
    format: twoDecimals,
  });
  const charts = (["f1", "recall"] as const).map((metric) => ({
    title: `Strict ${metric === "f1" ? "F1" : metric} ${tested}`,
    rows: bandRows(rows, metric, (band, n) => `ECR ${band}: n = ${n}`),
  }));
  const shared = { also: charts.flatMap((chart) => endsOf(chart.rows)), marks, absent: "empty" };
  return {
    opening: filled.length ? [[figure("", opening)]] : undefined,
    lines: rows.length ? [charts.map((chart) => figure("", dotPlot({ ...chart, ...shared }, HALF)))] : [],
    remarks: [
      CAUTION,
      "The entity coverage ratio (ECR) of a string is 0 if training never had it under its test label, and 1 if training and " +
        "test always give it one and the same label. One that training had 6 times under one label and 4 under another, " +
        "and the test set 3 and 2 times, gets 0.6 × 0.6 + 0.4 × 0.4 = 0.52.",
      "Unfamiliar is an ECR under 0.33, ambiguous under 0.67, mostly familiar under 1, and familiar exactly 1. A group's " +
        "size (n) is its gold entities, as a mean over the runs. The first picture leaves out empty groups.",
      "A false positive counts in the group of the gold entity that it overlaps, or else in that of its own string.",
      "Published values: not available. The paper gives its Figure 3 as a picture alone.",
    ],
  };
}
