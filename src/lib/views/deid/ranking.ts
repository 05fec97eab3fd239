import { mean } from "../../core/math.ts";
import { decimal } from "../../core/wording.ts";
import { M4, M10 } from "../../features/families.ts";
import type { RankRow } from "../../studies/deid/families.ts";
import { PUBLISHED_FAMILIES, PUBLISHED_LABELS } from "../../studies/deid/published.ts";
import { modelTitle } from "../../studies/drill/deid.ts";
import { ranked } from "../reading.ts";
import { type Figure, figure } from "../view.ts";
import { type Bar, barChart } from "./bars.ts";

export const isOfFour = (family: string): boolean => M4.some((code) => code === family);

/** The ten without any variant, best first. */
export function rankedFamilies(ranking: readonly RankRow[]): (RankRow & { value: number })[] {
  const ten = ranking.filter(({ family }) => M10.some((code) => code === family));
  return ranked(ten, ({ macro_f1 }) => macro_f1);
}

function publishedMean(family: string, only?: string): number | null {
  const scores = PUBLISHED_FAMILIES.filter(({ model, label }) => model === family && label === (only ?? label));
  return mean(scores.map(({ f1 }) => f1));
}

/** Each family's mean of all the F1 values that the paper prints, best first. */
export const PUBLISHED_RANKING = ranked(
  M10.map((family) => ({ family })),
  ({ family }) => publishedMean(family),
);

/** The same for each label. */
export const PUBLISHED_BY_LABEL = PUBLISHED_RANKING.flatMap(({ family }) =>
  PUBLISHED_LABELS.map((label) => ({ family, label, f1: publishedMean(family, label) })),
);

const barOf = (family: string, value: number | null): Bar => ({
  name: modelTitle(family),
  text: decimal(value, 2),
  isMarked: isOfFour(family),
});

/** Each family's macro F1 with its interval, beside the paper's. */
export function rankingFigures(ranking: readonly RankRow[]): Figure[] {
  const ours = ranking.map(({ family, macro_f1, macro_f1_low, macro_f1_high }) => ({
    ...barOf(family, macro_f1),
    ...{ value: macro_f1 ?? 0, low: macro_f1_low, high: macro_f1_high, drill: { of: [family] } },
  }));
  const theirs = PUBLISHED_RANKING.map(({ family, value }) => ({ ...barOf(family, value), published: value }));
  const chart = (title: string, key: string, bars: Bar[]): Figure =>
    figure("", barChart({ title, key, bars, most: 1 }));
  return [
    chart("Here: F1 of each family alone", "Mean over all labels. Bold and orange: the paper's best four", ours),
    { ...chart("The paper, on its own reports", "Mean of the F1 values that it prints", theirs), published: true },
  ];
}
