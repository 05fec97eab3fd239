import { distinct, groupBy } from "../../core/collections.ts";
import { M10 } from "../../features/families.ts";
import { addCounts, type Counts, METRICS, type Metric, scoresOf } from "../../scoring/counts.ts";
import type { FamilyFindings } from "../../studies/deid/families.ts";
import { PUBLISHED_FAMILIES, PUBLISHED_LABELS } from "../../studies/deid/published.ts";
import { modelTitle } from "../../studies/drill/deid.ts";
import type { DrillTarget } from "../../studies/drill/subject.ts";
import { MICRO } from "../../studies/rows.ts";
import { domainAround, type HeatDomain, type HeatScale, heatmap } from "../heatmap.ts";
import { type Figure, figure } from "../view.ts";
import { MOST_SHOWN, plainLabels, shownLabels, typeName } from "./names.ts";
import { PUBLISHED_BY_LABEL } from "./ranking.ts";

const METRIC_NAMES: Record<Metric, string> = { precision: "Precision", recall: "Recall", f1: "F1" };

type Place = { family: string; label: string; drill?: DrillTarget };
type Score = Place & Record<Metric, number | null>;

/** Families that find nothing would leave the rest all one colour, so the lowest quarter of the scores are left off the scale. */
function separating(values: (number | null)[]): HeatDomain {
  const ascending = values.flatMap((value) => value ?? []).sort((a, b) => a - b);
  return domainAround(ascending.slice(ascending.length / 4));
}

/** As in the paper, a few labels head the columns. More, whose names are often long, each get a row. */
export function heatmaps(title: string, scores: Score[], labels: string[], scale: HeatScale): Figure {
  const isTall = labels.length > MOST_SHOWN;
  const place = (family: string, label: string): { row: string; column: string } =>
    isTall ? { row: label, column: family } : { row: family, column: label };
  const domain = separating(scores.flatMap((score) => METRICS.map((metric) => score[metric])));
  const panels = (scores.length ? METRICS : []).map((metric) =>
    heatmap({
      title: METRIC_NAMES[metric],
      description: `${title}: ${METRIC_NAMES[metric]} of each feature family for each label`,
      rows: isTall ? labels : M10,
      columns: isTall ? M10 : labels,
      cells: scores.map((each) => ({ ...place(each.family, each.label), value: each[metric], drill: each.drill })),
      scale,
      domain,
      columnWidth: labels.length < 3 ? 80 : 33,
    }),
  );
  return figure(title, ...panels);
}

export function publishedFigure(type: string, scale: HeatScale): Figure {
  const scores = PUBLISHED_FAMILIES.flatMap((score) => (score.type === type ? { ...score, family: score.model } : []));
  return {
    ...heatmaps(`${typeName(type, true)}, published`, scores, PUBLISHED_LABELS, scale),
    published: true,
    absent: "Not available: garbled in our copy of the paper.",
  };
}

/** Each family's scores by label, with the types' counts summed, in the order of the ranking. */
export function summedScores({ rows, ranking }: FamilyFindings): (Score & Counts)[] {
  const place = (family: string): number => ranking.findIndex((row) => row.family === family);
  const byLabel = rows.filter(({ label }) => label !== MICRO).sort((a, b) => place(a.family) - place(b.family));
  return [...groupBy(byLabel, ({ family, label }) => `${family} ${label}`).values()].map((types) => {
    const [{ type, family, label }] = types;
    const counts = addCounts(types);
    return {
      family,
      label,
      ...counts,
      ...scoresOf(counts),
      drill: { of: types.length > 1 ? [family] : [type, family], label },
    };
  });
}

/** F1, precision and recall, and then the paper's F1, each as one panel with the families by name. */
export function summaryTabs(scores: (Score & Counts)[], scale: HeatScale): Figure[] {
  const name = plainLabels(scores);
  const tabOf = (
    tab: string,
    title: string,
    columns: string[],
    values: (Place & { value: number | null })[],
  ): Figure => {
    const cells = values.map(({ family, label, value, drill }) => ({
      row: modelTitle(family),
      column: label,
      value,
      drill,
    }));
    const rows = distinct(cells.map(({ row }) => row));
    const domain = separating(cells.map(({ value }) => value));
    const description = `${title}, of each feature family alone`;
    return {
      ...figure("", heatmap({ title, description, rows, columns, cells, scale, domain, columnWidth: 76 })),
      tab,
    };
  };
  const { labels, which } = shownLabels(scores);
  const shown = scores.filter(({ label }) => labels.includes(label));
  const ours = (["f1", "precision", "recall"] as const).map((metric) => {
    const values = shown.map((score) => ({ ...score, label: name(score.label), value: score[metric] }));
    return tabOf(METRIC_NAMES[metric], `${METRIC_NAMES[metric]} ${which}`, labels.map(name), values);
  });
  const means = PUBLISHED_BY_LABEL.map((score) => ({ ...score, value: score.f1 }));
  const theirs = tabOf("The paper's F1", "The paper's reports: mean F1 over their types", PUBLISHED_LABELS, means);
  return [...ours, { ...theirs, published: true }];
}
