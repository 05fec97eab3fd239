import { distinct, groupBy } from "../../core/collections.ts";
import type { FamilyFindings } from "../../studies/deid/families.ts";
import { PUBLISHED_REPORTS } from "../../studies/deid/published.ts";
import { MICRO } from "../../studies/rows.ts";
import type { HeatScale } from "../heatmap.ts";
import type { Figure, View } from "../view.ts";
import { heatmaps, publishedFigure, summaryTabs, summedScores } from "./family-heatmaps.ts";
import { MEAN_OF_PUBLISHED, MOST_SHOWN, typeName } from "./names.ts";
import { PUBLISHED_BY_LABEL, PUBLISHED_RANKING, rankedFamilies, rankingFigures } from "./ranking.ts";

export function familiesView(findings: FamilyFindings, synthetic: boolean, scale: HeatScale): View {
  const { rows, ranking } = findings;
  const scores = rows
    .filter(({ label }) => label !== MICRO)
    .map((row) => ({ ...row, drill: { of: [row.type, row.family], label: row.label } }));
  const labels = distinct(scores.map(({ label }) => label));
  const types = [...groupBy(scores, ({ type }) => type)].map(([type, own]) => ({
    tab: `${type} reports`,
    figures: [
      heatmaps(`${typeName(type, synthetic)}${synthetic ? ", synthetic" : ""}`, own, labels, scale),
      ...(synthetic ? [publishedFigure(type, scale)] : []),
    ],
  }));
  const summed = summedScores(findings);
  const hasTabs = types.length > 1 && types.length <= MOST_SHOWN;
  const typeTabs = types.flatMap(({ tab, figures }) => (hasTabs ? figures.map((each) => ({ ...each, tab })) : []));
  const rankings = (some: FamilyFindings["ranking"]): Figure[][] => (some.length ? [rankingFigures(some)] : []);
  const published = (): Figure[][] => [...PUBLISHED_REPORTS.keys()].map((type) => [publishedFigure(type, scale)]);
  return {
    opening: rows.length
      ? [...rankings(rankedFamilies(ranking)), [...summaryTabs(summed, scale), ...typeTabs]]
      : undefined,
    lines: [...rankings(ranking), ...types.map(({ figures }) => figures)],
    folded: synthetic ? undefined : { title: "The paper's heatmaps", lines: published() },
    totals: [
      ...(types.length > 1 ? summed.map(({ drill: _, ...score }) => score) : []),
      ...[...PUBLISHED_RANKING.map(({ family, value }) => ({ family, f1: value })), ...PUBLISHED_BY_LABEL].map(
        (row) => ({ ...row, source: MEAN_OF_PUBLISHED }),
      ),
    ],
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
