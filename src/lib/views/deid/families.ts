import * as Plot from "@observablehq/plot";
import { distinct } from "../../core/collections.ts";
import { decimal } from "../../core/wording.ts";
import { FAMILIES, M4, M10 } from "../../features/families.ts";
import { METRICS, type Metric } from "../../scoring/counts.ts";
import type { FamilyFindings, RankRow } from "../../studies/deid/families.ts";
import { PUBLISHED_FAMILIES, PUBLISHED_LABELS, PUBLISHED_REPORTS } from "../../studies/deid/published.ts";
import type { DrillTarget } from "../../studies/drill/subject.ts";
import { MICRO } from "../../studies/rows.ts";
import { type HeatScale, heatLegend, heatmap } from "../heatmap.ts";
import { CENTRED_LABEL, hooked, MUTED, plotPanel, SERIES } from "../plot.ts";
import { type Figure, figure, type Panel, type View } from "../view.ts";
import { TYPE_NAMES, typeName } from "./corpus-table.ts";

const METRIC_NAMES: Record<Metric, string> = { precision: "Precision", recall: "Recall", f1: "F1" };

type Score = { type: string; family: string; label: string; drill?: DrillTarget } & Record<Metric, number | null>;

/** Up to this many labels head the columns, as in the paper. More, whose names are often long, each get a row. */
const MOST_COLUMNS = 8;

function heatmaps(title: string, scores: Score[], labels: string[], scale: HeatScale): Figure {
  const isTall = labels.length > MOST_COLUMNS;
  const place = (family: string, label: string): { row: string; column: string } =>
    isTall ? { row: label, column: family } : { row: family, column: label };
  const panels = METRICS.map((metric) =>
    heatmap({
      title: METRIC_NAMES[metric],
      description: `${title}: ${METRIC_NAMES[metric]} of each feature family for each label`,
      rows: isTall ? labels : M10,
      columns: isTall ? M10 : labels,
      cells: scores.map((each) => ({ ...place(each.family, each.label), value: each[metric], drill: each.drill })),
      scale,
      columnWidth: isTall ? 28 : labels.length < 3 ? 80 : 32,
    }),
  );
  return figure(title, ...(scores.length ? panels : []));
}

function publishedFigure(type: string, scale: HeatScale): Figure {
  const scores = PUBLISHED_FAMILIES.flatMap((score) => (score.type === type ? { ...score, family: score.model } : []));
  return {
    ...heatmaps(`${type}, published`, scores, PUBLISHED_LABELS, scale),
    published: true,
    absent: "Not available: garbled in our copy of the paper.",
  };
}

/** Each family's macro F1 with its interval, best first. */
export function rankingPanel(ranking: RankRow[]): Panel {
  const isOfFour = ({ family }: RankRow): boolean => (M4 as string[]).includes(family);
  const names = new Map(M10.map((code): [string, string] => [code, `${FAMILIES[code].name} (${code})`]));
  const y = "family";
  const domain = ranking.map(({ family }) => family);
  const [four, others] = [ranking.filter(isOfFour), ranking.filter((row) => !isOfFour(row))];
  const hooks = hooked(ranking, ({ family }) => ({ of: [family] }));
  const said = ranking.map((row) => `${row.family} ${decimal(row.macro_f1, 2)}`);
  return plotPanel(`Macro F1 of each family alone: ${said.join(", ")}`, {
    width: 560,
    height: 44 + 23 * ranking.length,
    marginLeft: 178,
    marginRight: 44,
    marginTop: 4,
    marginBottom: 40,
    x: { domain: [0, 1], grid: true, ticks: 5, label: "Macro F1, with its 95% interval", ...CENTRED_LABEL, inset: 8 },
    y: { type: "band", domain, label: null, tickSize: 0, tickFormat: (family) => names.get(family) ?? family },
    marks: [
      Plot.barX(ranking, { y, x1: 0, x2: 1, insetLeft: -184, insetRight: -52, fill: "none", ...hooks }),
      Plot.ruleY(ranking, { y, x1: "macro_f1_low", x2: "macro_f1_high", stroke: MUTED, strokeWidth: 1.5 }),
      Plot.dot(four, { y, x: "macro_f1", r: 4, symbol: "diamond", fill: SERIES[1] }),
      Plot.dot(others, { y, x: "macro_f1", r: 4, fill: SERIES[0] }),
      Plot.text(ranking, { y, frameAnchor: "right", dx: 42, text: ({ macro_f1 }) => decimal(macro_f1) }),
    ],
  });
}

export function familiesView({ rows, ranking }: FamilyFindings, synthetic: boolean, scale: HeatScale): View {
  const scores = rows
    .filter(({ label }) => label !== MICRO)
    .map((row) => ({ ...row, drill: { of: [row.type, row.family], label: row.label } }));
  const labels = distinct(scores.map(({ label }) => label));
  const types = distinct(scores.map(({ type }) => type));
  const lines = types.map((type): Figure[] => {
    const title = synthetic ? `${TYPE_NAMES.get(type)} (${type}), synthetic` : typeName(type);
    const own = scores.filter((score) => score.type === type);
    return [heatmaps(title, own, labels, scale), ...(synthetic ? [publishedFigure(type, scale)] : [])];
  });
  const title = `Each family ${types.length > 1 ? "over all types" : "alone"}; diamonds are the paper's best four`;
  const summary = ranking.length ? [[figure(title, rankingPanel(ranking))]] : [];
  const published = [...PUBLISHED_REPORTS.keys()].map((type) => publishedFigure(type, scale));
  return {
    lines: [...summary, [heatLegend(scale)], ...lines],
    folded: synthetic
      ? undefined
      : { title: "The paper's heatmaps", lines: [0, 2, 4, 6].map((first) => published.slice(first, first + 2)) },
    remarks: [
      "Five-fold cross-validation within each type, with counts pooled over the folds. N/A: nothing to divide by, as " +
        "with the precision of a model that predicts nothing. A dash: not available.",
    ],
  };
}
