import { distinct, groupBy } from "../../core/collections.ts";
import { mean } from "../../core/math.ts";
import { decimal, thousands } from "../../core/wording.ts";
import type { DrillTarget } from "../../studies/drill/subject.ts";
import type { MatrixFindings, MatrixRow, SiteRow } from "../../studies/transfer/matrix.ts";
import { isSiteName, LEFT_OUT, POOLED } from "../../studies/transfer/trials.ts";
import { interval } from "../estimates.ts";
import { domainAround, heatmap } from "../heatmap.ts";
import { paragraph } from "../reading.ts";
import { type Context, figure, heading, spanning, type Table, type TableCell, table, type View } from "../view.ts";
import { byModel, moveTarget, type SiteName, siteNamesIn } from "./names.ts";

const hasNotes = (sites: SiteRow[], name: string): boolean =>
  sites.some(({ site, training_documents }) => site === name && training_documents !== null);

const targetOf = (row: MatrixRow, sites: SiteRow[]): DrillTarget | undefined =>
  hasNotes(sites, row.target) ? moveTarget(row, row.target) : undefined;

const JOINT_NAMES = new Map([
  [POOLED, `All sites ${POOLED}`],
  [LEFT_OUT, `The others ${LEFT_OUT}`],
]);

function matrixTable(name: string, rows: MatrixRow[], sites: SiteRow[], siteName: SiteName): Table {
  const cellOf = (row?: MatrixRow): TableCell | string =>
    row ? { text: decimal(row.f1), aside: interval(row.low, row.high), drill: targetOf(row, sites) } : "–";
  const body = [...groupBy(rows, ({ source }) => source)].map(([source, tested]) => [
    heading(siteName(source)),
    ...sites.map(({ site }) => cellOf(tested.find(({ target }) => target === site))),
  ]);
  return table(
    `${name}: F1 [95% interval]`,
    [[heading("Trained at"), ...sites.map(({ site }) => siteName(site))]],
    body,
  );
}

function sitesTable(sites: SiteRow[], siteName: SiteName): Table {
  const body = sites.map((row) => [
    heading(siteName(row.site)),
    ...[row.training_documents, row.training_entities, row.test_documents, row.test_entities].map((count) =>
      count === null ? "–" : thousands(count),
    ),
  ]);
  const head = [
    ["", spanning("Training", 2), spanning("Test", 2)],
    [heading("Site"), "Documents", "Entities", "Documents", "Entities"],
  ];
  return table("The sites", head, body);
}

export function matrixView({ rows, sites }: MatrixFindings, context: Context): View {
  const siteName = siteNamesIn(context);
  if (!rows.length) return { lines: [], remarks: [] };
  const rowName = ({ source }: MatrixRow): string => JOINT_NAMES.get(source) ?? siteName(source);
  const domain = domainAround(rows.map(({ f1 }) => f1));
  const figures = byModel(rows).map(([name, own]) => {
    const panel = heatmap({
      title: `${name}: F1, trained at (rows), tested at (columns)`,
      description: `Strict micro F1 of the ${name} that was trained at each site, tested at each site`,
      rows: distinct(own.map(rowName)),
      columns: sites.map(({ site }) => siteName(site)),
      cells: own.map((row) => ({
        row: rowName(row),
        column: siteName(row.target),
        value: row.f1,
        isMarked: row.source === row.target,
        drill: targetOf(row, sites),
      })),
      scale: "cividis",
      domain,
      columnWidth: sites.length < 4 ? 96 : 56,
    });
    return figure("", panel);
  });
  return {
    opening: [figures],
    lines: [
      figures,
      ...byModel(rows).map(([name, own]) => [matrixTable(name, own, sites, siteName)]),
      [sitesTable(sites, siteName)],
    ],
    remarks: [
      paragraph(
        "Compare down a column, where every model is tested on the same documents.",
        rows.some(({ source }) => source === POOLED) &&
          "The pooled model learns from every site's training set, and the leave-one-out model from all but that of the site where it is tested.",
        "Intervals resample the test patients or documents, and leave out the luck of training.",
      ),
    ],
  };
}

export function matrixReading({ rows, sites }: MatrixFindings): string {
  const sentences = byModel(rows).map(([name, all]) => {
    const average = (isTaken: (row: MatrixRow) => boolean): string | false => {
      const value = mean(all.flatMap((row) => (isTaken(row) ? (row.f1 ?? []) : [])));
      return value !== null && decimal(value, 2);
    };
    const home = average(({ source, target }) => source === target);
    const away = average(({ source, target }) => source !== target && isSiteName(source));
    const [pooled, leftOut] = [POOLED, LEFT_OUT].map((each) =>
      average(({ source, target }) => source === each && hasNotes(sites, target)),
    );
    return paragraph(
      home && away && `On average, the ${name} scores ${home} where it was trained and ${away} at another site.`,
      pooled && leftOut && `Trained on all the sites it scores ${pooled}, and on all but the tested one ${leftOut}.`,
    );
  });
  return paragraph(...sentences);
}
