import { distinct, groupBy } from "../../core/collections.ts";
import { mean } from "../../core/math.ts";
import { decimal } from "../../core/wording.ts";
import type { CombinedFindings } from "../../studies/deid/combined.ts";
import { PUBLISHED_COMBINED, PUBLISHED_LABELS } from "../../studies/deid/published.ts";
import { ALL } from "../../studies/deid/setup.ts";
import { MICRO } from "../../studies/rows.ts";
import { dotPlot, HALF } from "../dots.ts";
import type { DotRow } from "../dots-chart.ts";
import { endsOf } from "../dots-layout.ts";
import { type Figure, figure } from "../view.ts";
import { plainLabels, shownLabels, typeName } from "./names.ts";

export const MODEL_NAMES: Record<string, string> = { M10: "All ten", M4: "The four" };

/** The paper gives no F1 over all labels, so a type has the mean of its five. */
export const PUBLISHED_MEANS = [...groupBy(PUBLISHED_COMBINED, ({ type, model }) => `${type} ${model}`).values()].map(
  (scores) => ({ type: scores[0].type, model: scores[0].model, f1: mean(scores.map(({ f1 }) => f1)) }),
);

function publishedRow(name: string, scores: { model: string; f1: number | null }[]): DotRow {
  return { name, dots: scores.map(({ model, f1 }) => ({ series: MODEL_NAMES[model], value: f1 })), published: true };
}

/** A row for each type, or where there is only one for each label, beside the paper's. */
export function combinedFigures({ rows }: CombinedFindings, synthetic: boolean): Figure[] {
  const rowOf = (name: string, type: string, label: string): DotRow => ({
    name,
    dots: rows
      .filter((row) => row.type === type && row.label === label)
      .map(({ model, f1, f1_low, f1_high }) => ({
        ...{ series: MODEL_NAMES[model], value: f1, low: f1_low, high: f1_high },
        drill: { of: [type, model], label },
      })),
  });
  const typesIn = (scores: { type: string }[]): string[] =>
    distinct(scores.map(({ type }) => type)).sort((a, b) => Number(b === ALL) - Number(a === ALL));
  const types = typesIn(rows);
  const { labels, which } = shownLabels(rows);
  const name = plainLabels(rows);
  const papersType = synthetic ? types[0] : ALL;
  const [ours, theirs] =
    types.length > 1
      ? [
          types.map((type) => rowOf(typeName(type, synthetic), type, MICRO)),
          typesIn(PUBLISHED_COMBINED).map((type) =>
            publishedRow(
              typeName(type, true),
              PUBLISHED_MEANS.filter((row) => row.type === type),
            ),
          ),
        ]
      : [
          [MICRO, ...labels].map((label) => rowOf(name(label), types[0], label)),
          PUBLISHED_LABELS.map((label) =>
            publishedRow(
              label,
              PUBLISHED_COMBINED.filter((row) => row.type === papersType && row.label === label),
            ),
          ),
        ];
  const shared = { series: Object.values(MODEL_NAMES), also: endsOf([...ours, ...theirs]), isJoined: false };
  const papers = `The paper, on its own reports${types.length > 1 ? ": mean F1 over labels" : ""}`;
  return [
    figure(
      "",
      dotPlot(
        {
          ...shared,
          title: `Here: F1 ${types.length > 1 ? "by type of report" : `overall, and ${which}`}`,
          rows: ours,
        },
        HALF,
      ),
    ),
    {
      ...figure("", dotPlot({ ...shared, title: papers, rows: theirs, format: (value) => decimal(value, 2) }, HALF)),
      published: true,
    },
  ];
}
