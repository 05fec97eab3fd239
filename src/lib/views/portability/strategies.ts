// The picture of Tables 2 and 3.
import { groupBy } from "../../core/collections.ts";
import { STRATEGIES } from "../../studies/portability/models.ts";
import type { PUBLISHED_TRANSFER } from "../../studies/portability/published.ts";
import type { TransferRow } from "../../studies/portability/transfer.ts";
import { MICRO } from "../../studies/rows.ts";
import { dotPlot } from "../dots.ts";
import { type Context, figure, type View } from "../view.ts";
import { isStrictMicro, ourModel, PAPERS_OWN, papersModel, sitePhrases, twoDecimals } from "./names.ts";

export function strategiesOpening(
  rows: TransferRow[],
  papers: typeof PUBLISHED_TRANSFER,
  context: Context,
): View["opening"] {
  if (!rows.length) return undefined;
  const ours = [...groupBy(rows.filter(isStrictMicro), ({ model }) => model)].map(([model, own]) => ({
    ...ourModel(model),
    dots: own.map(({ strategy, f1, low, high }) => ({
      series: strategy,
      value: f1,
      low,
      high,
      drill: { of: [model, strategy] },
    })),
  }));
  const micro = papers.filter(({ label }) => label === MICRO);
  const theirs = [...groupBy(micro, ({ model }) => model)].map(([model, own]) => ({
    ...papersModel(model),
    group: PAPERS_OWN,
    published: true,
    dots: own.map(({ strategy, f1: [value] }) => ({ series: strategy, value })),
  }));
  const title = `Strict F1 at ${sitePhrases(context).target}`;
  return [[figure("", dotPlot({ title, rows: [...ours, ...theirs], series: [...STRATEGIES], format: twoDecimals }))]];
}
