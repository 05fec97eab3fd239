import { distinct, groupBy } from "../../core/collections.ts";
import { M10 } from "../../features/families.ts";
import { addCounts, METRICS, type Metric, scoresOf } from "../../scoring/counts.ts";
import type { FamilyFindings } from "../../studies/deid/families.ts";
import { PUBLISHED_FAMILIES, PUBLISHED_LABELS, PUBLISHED_REPORTS } from "../../studies/deid/published.ts";
import type { DrillTarget } from "../../studies/drill/subject.ts";
import { MICRO } from "../../studies/rows.ts";
import { domainAround, type HeatDomain, type HeatScale, heatmap } from "../heatmap.ts";
import { type Figure, figure, type View } from "../view.ts";
import { familyName, MOST_SHOWN, plainLabels, shownLabels, typeName } from "./names.ts";
import { PUBLISHED_RANKING, publishedMean, rankedFamilies, rankingFigures } from "./ranking.ts";

const METRIC_NAMES: Record<Metric, string> = { precision: "Precision", recall: "Recall", f1: "F1" };

type Place = { family: string; label: string; drill?: DrillTarget };
type Score = Place & Record<Metric, number | null>;

/** Families that find nothing would leave the rest all one colour, so the lowest quarter of the scores are left off the scale. */
function separating(values: (number | null)[]): HeatDomain {
  const ascending = values.flatMap((value) => value ?? []).sort((a, b) => a - b);
  return domainAround(ascending.slice(ascending.length / 4));
}

/** As in the paper, a few labels head the columns. More, whose names are often long, each get a row. */
function heatmaps(title: string, scores: Score[], labels: string[], scale: HeatScale): Figure {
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

function publishedFigure(type: string, scale: HeatScale): Figure {
  const scores = PUBLISHED_FAMILIES.flatMap((score) => (score.type === type ? { ...score, family: score.model } : []));
  return {
    ...heatmaps(`${typeName(type, true)}, published`, scores, PUBLISHED_LABELS, scale),
    published: true,
    absent: "Not available: garbled in our copy of the paper.",
  };
}

/** One panel, with families by name. Rows and columns are in the order in which the cells first have them. */
function namedHeatmap(
  tab: string,
  title: string,
  scores: (Place & { value: number | null })[],
  scale: HeatScale,
): Figure {
  const cells = scores.map(({ family, label, value, drill }) => ({
    row: familyName(family),
    column: label,
    value,
    drill,
  }));
  const panel = heatmap({
    title,
    description: `${title}, of each feature family alone`,
    rows: distinct(cells.map(({ row }) => row)),
    columns: distinct(cells.map(({ column }) => column)),
    cells,
    scale,
    domain: separating(cells.map(({ value }) => value)),
    columnWidth: 76,
  });
  return { ...figure("", panel), tab };
}

/** F1, precision and recall with the types' counts summed, and then the paper's F1. */
function summaryTabs({ rows, ranking }: FamilyFindings, scale: HeatScale): Figure[] {
  const { labels, which } = shownLabels(rows);
  const name = plainLabels(rows);
  const byFamily = groupBy(rows, ({ family }) => family);
  const families = distinct([...ranking.map(({ family }) => family), ...byFamily.keys()]);
  const scores = families.flatMap((family) =>
    labels.flatMap((label) => {
      const counts = byFamily.get(family)?.filter((row) => row.label === label);
      return counts
        ? { ...scoresOf(addCounts(counts)), family, label: name(label), drill: { of: [family], label } }
        : [];
    }),
  );
  const ours = (["f1", "precision", "recall"] as const).map((metric) => {
    const values = scores.map((score) => ({ ...score, value: score[metric] }));
    return namedHeatmap(METRIC_NAMES[metric], `${METRIC_NAMES[metric]} ${which}`, values, scale);
  });
  const means = PUBLISHED_RANKING.flatMap(({ family }) =>
    PUBLISHED_LABELS.map((label) => ({ family, label, value: publishedMean(family, label) })),
  );
  const theirs = namedHeatmap("The paper's F1", "The paper's reports: mean F1 over their types", means, scale);
  return [...ours, { ...theirs, published: true }];
}

export function familiesView(findings: FamilyFindings, synthetic: boolean, scale: HeatScale): View {
  const { rows, ranking } = findings;
  const scores = rows
    .filter(({ label }) => label !== MICRO)
    .map((row) => ({ ...row, drill: { of: [row.type, row.family], label: row.label } }));
  const labels = distinct(scores.map(({ label }) => label));
  const types = [...groupBy(scores, ({ type }) => type)].map(([type, own]) => ({
    tab: type,
    figures: [
      heatmaps(`${typeName(type, synthetic)}${synthetic ? ", synthetic" : ""}`, own, labels, scale),
      ...(synthetic ? [publishedFigure(type, scale)] : []),
    ],
  }));
  const hasTabs = types.length > 1 && types.length <= MOST_SHOWN;
  const typeTabs = types.flatMap(({ tab, figures }) => (hasTabs ? figures.map((each) => ({ ...each, tab })) : []));
  const rankings = (some: FamilyFindings["ranking"]): Figure[][] => (some.length ? [rankingFigures(some)] : []);
  const published = (): Figure[][] => [...PUBLISHED_REPORTS.keys()].map((type) => [publishedFigure(type, scale)]);
  return {
    opening: rows.length
      ? [...rankings(rankedFamilies(ranking)), [...summaryTabs(findings, scale), ...typeTabs]]
      : undefined,
    lines: [...rankings(ranking), ...types.map(({ figures }) => figures)],
    folded: synthetic ? undefined : { title: "The paper's heatmaps", lines: published() },
    remarks: [
      "Five-fold cross-validation within each type, with counts pooled over the folds, and in the ranking over the types. " +
        "N/A: nothing to divide by, as with the precision of a model that predicts nothing. A dash: not available. " +
        "Colours span the upper three quarters of the scores, so read each heatmap by its own key.",
      "Two things tilt the contest, and each has a setting: only n-grams (NG) and word embedding (WE) see a token's " +
        "neighbours, and word shape (WS) is told the word as well as its shape.",
      "The paper's ranking is our mean of the values that it prints. Those garbled in our copy are left out, among them " +
        "all of CT, so its families are not all averaged over the same types.",
    ],
  };
}
