import { counted, decimal, listed } from "../../core/wording.ts";
import type { WithInterval } from "../../studies/rows.ts";
import type { PoolingRow, SourceFindings, SourceRow } from "../../studies/transfer/sources.ts";
import { LEFT_OUT, POOLED } from "../../studies/transfer/trials.ts";
import { dotPlot } from "../dots.ts";
import type { DotRow } from "../dots-chart.ts";
import { signedCell } from "../estimates.ts";
import { paragraph, ranked } from "../reading.ts";
import {
  type CellRow,
  type Context,
  type Figure,
  figure,
  heading,
  type TableCell,
  table,
  type View,
  words,
} from "../view.ts";
import { byModel, moveTarget, type SiteName, siteNamesIn } from "./names.ts";

function gainCell<Name extends string>(
  row: WithInterval<Name>,
  name: Name,
  drill: TableCell["drill"],
): TableCell | string {
  const [value, low, high] = [row[name], row[`${name}_low`], row[`${name}_high`]];
  return value === null ? "–" : signedCell({ value, low, high }, drill);
}

const candidatesAt = (rows: SourceRow[], { model, target }: PoolingRow): SourceRow[] =>
  ranked(
    rows.filter((row) => row.model === model && row.target === target),
    ({ f1 }) => f1,
  );

function choiceOf(candidates: SourceRow[], siteName: SiteName): string {
  const [first] = candidates;
  if (candidates.length === 1) return `${siteName(first.source)}, the only one`;
  const close = candidates.filter((row, i) => row.close || i < 2).map(({ source }) => siteName(source));
  return first.best ? siteName(first.source) : `Toss-up: ${listed(close, "or")}`;
}

/** Only a site with a model of its own has its notes here. */
const targetsAt =
  (site: PoolingRow) =>
  (source: string, rival?: string): TableCell["drill"] =>
    site.pooled_gain === null ? undefined : moveTarget({ ...site, source }, rival);

/** Ten sites would make ninety rows. */
const MOST_SOURCES = 3;

/** The findings hold it as a gain over the best single source. */
function leftOutF1(rows: SourceRow[], site: PoolingRow): number | null {
  return site.left_out_gain === null ? null : (candidatesAt(rows, site)[0].f1 ?? 0) + site.left_out_gain;
}

function sourcesFigure(name: string, sites: PoolingRow[], all: SourceRow[], siteName: SiteName): Figure {
  const rows = sites.flatMap((site): DotRow[] => {
    const candidates = candidatesAt(all, site).slice(0, MOST_SOURCES);
    const [best, next] = candidates;
    const drill = targetsAt(site);
    const group = `Tested at ${siteName(site.target)}`;
    const singles = candidates.map(({ source, f1, best: isBest }) => ({
      group,
      name: `From ${siteName(source)}${isBest && next ? " (clearly the best site)" : ""}`,
      dots: [{ value: f1, drill: drill(source, (source === best.source ? next : best)?.source) }],
    }));
    if (site.left_out_gain === null) return singles;
    const together = {
      value: leftOutF1(all, site),
      drill: drill(LEFT_OUT, best.source),
    };
    return [...singles, { group, name: "From all the others together", dots: [together] }];
  });
  return figure("", dotPlot({ title: `${name}: F1 of a borrowed model`, rows }));
}

function line(site: PoolingRow, candidates: SourceRow[], siteName: SiteName): CellRow {
  const [first, second] = candidates;
  const drill = targetsAt(site);
  return [
    heading(siteName(site.target)),
    { ...words(choiceOf(candidates, siteName)), bold: first.best },
    { text: decimal(first.f1), drill: drill(first.source) },
    gainCell(first, "lead", drill(first.source, second?.source)),
    gainCell(site, "left_out_gain", drill(LEFT_OUT, first.source)),
    gainCell(site, "pooled_gain", drill(POOLED, site.target)),
  ];
}

export function sourcesView({ rows, pooling }: SourceFindings, context: Context): View {
  const siteName = siteNamesIn(context);
  const head = [
    heading("Site"),
    heading("Best other source"),
    ...["Its F1", "Lead over the next", "Leave-one-out, less the best", "Pooled, less own"],
  ];
  const tables = byModel(pooling).map(([name, sites]) => {
    const body = sites.flatMap((site) => {
      const candidates = candidatesAt(rows, site);
      return candidates.length ? [line(site, candidates, siteName)] : [];
    });
    return [table(`${name}: strict F1, and differences with their 95% intervals`, [head], body)];
  });
  return {
    opening: rows.length
      ? byModel(pooling).map(([name, sites]) => [sourcesFigure(name, sites, rows, siteName)])
      : undefined,
    lines: rows.length ? tables : [],
    totals: pooling.map((site) => ({
      model: site.model,
      source: LEFT_OUT,
      target: site.target,
      f1: leftOutF1(rows, site),
    })),
    remarks: [
      "A source is the best only if the paired interval of its lead over all the others is above zero. It is chosen on " +
        `the test set, so its own F1 is a little optimistic. The picture has each site's best ${MOST_SOURCES} sources at most.`,
    ],
  };
}

export function sourcesReading({ rows, pooling }: SourceFindings, context: Context): string {
  const siteName = siteNamesIn(context);
  const sentences = byModel(pooling).map(([name, sites]) => {
    const contests = sites.map((site) => candidatesAt(rows, site)).filter(({ length }) => length > 1);
    const won = contests.flatMap(([{ best, source, target }]) =>
      best ? `${siteName(source)} for ${siteName(target)}` : [],
    );
    const open = contests.flatMap(([{ best, target }]) => (best ? [] : siteName(target)));
    const gains = sites.filter(({ left_out_gain_low }) => (left_out_gain_low ?? 0) > 0).length;
    if (!contests.length) return rows.length > 0 && `With the ${name}, no site has two sources to choose from.`;
    return paragraph(
      won.length
        ? `With the ${name}, the best source is ${listed(won)}${open.length ? `; for ${listed(open)} it is a toss-up` : ""}.`
        : `With the ${name}, no source is clearly the best for any site.`,
      gains > 0 &&
        `All the other sites together do better than any one at ${gains} of ${counted(contests.length, "site")}.`,
    );
  });
  return paragraph(...sentences);
}
