import { distinct, groupBy } from "../../core/collections.ts";
import { capitalised, decimal, percent } from "../../core/wording.ts";
import type { DrillTarget } from "../../studies/drill/subject.ts";
import { STRATEGIES, TEST_SETS, VARIANTS, VECTOR_KINDS } from "../../studies/portability/models.ts";
import { type Pair, PUBLISHED_TRANSFER } from "../../studies/portability/published.ts";
import { SIGNIFICANCE } from "../../studies/portability/stars.ts";
import type { TransferFindings, TransferRow } from "../../studies/portability/transfer.ts";
import { interval } from "../estimates.ts";
import { type HeatScale, heatmap } from "../heatmap.ts";
import {
  type Context,
  type Figure,
  figure,
  heading,
  papersTable,
  spanning,
  type Table,
  table,
  type View,
} from "../view.ts";
import { CAUTION } from "./comparisons.ts";
import {
  dataMark,
  hasSeveralLabels,
  isStrictMicro,
  labelName,
  labelTable,
  pairCell,
  siteNames,
  sitePhrases,
} from "./names.ts";
import { strategiesOpening } from "./strategies.ts";

/** In the order of our own models. */
const PUBLISHED = PUBLISHED_TRANSFER.toSorted(
  (a, b) => Number(b.model.startsWith("CRF")) - Number(a.model.startsWith("CRF")),
);

/** One cell of the table, ours or the paper's. */
export interface Score {
  model: string;
  strategy: string;
  label: string;
  f1: Pair<number | null>;
  starred: Pair<boolean>;
  best?: boolean;
  drill?: DrillTarget;
}

export function scoresOf(rows: TransferRow[]): Score[] {
  const cells = groupBy(rows, ({ model, strategy, label }) => `${model} ${strategy} ${label}`);
  return [...cells.values()].map(([strict, lenient]) => ({
    ...strict,
    model: VARIANTS[strict.model].name,
    f1: [strict.f1, lenient.f1],
    starred: [strict.starred, lenient.starred],
    drill: { of: [strict.model, strict.strategy], label: strict.label },
  }));
}

/** Where a score stands: under a heading of its own, within a wider one. */
type Placed = Score & { group: string; column: string; published?: boolean };

/** A row for each label of the first column. */
export function scoreTable(title: string, scores: Placed[]): Table {
  const columns = [...groupBy(scores, ({ group, column }) => `${group} ${column}`).values()];
  const groups = [...groupBy(columns, ([{ group }]) => group)];
  const head = [
    ["", ...groups.map(([group, own]) => spanning(group, own.length, own[0][0].published))],
    [heading("Label"), ...columns.map(([{ column, published }]) => ({ text: column, published }))],
  ];
  return labelTable(title, head, columns[0], (label) =>
    columns
      .flatMap((cells) => cells.filter((cell) => cell.label === label))
      .map(({ f1, starred, best, published, drill }) => pairCell(f1, { stars: starred, bold: best, published, drill })),
  );
}

function byArchitecture(score: Score, published: boolean): Placed {
  const [architecture, column] = score.model.split(", ");
  return { ...score, group: published ? `${architecture}, published` : architecture, column, published };
}

function heatFigure(title: string, scores: Score[], scale: HeatScale, published?: boolean): Figure {
  const cells = scores.map(({ model, strategy, label, f1, drill }) => ({
    row: `${model}: ${strategy}`,
    column: labelName(label),
    value: f1[0],
    drill,
  }));
  const panel = heatmap({
    title: "",
    description: `${title}, for each model, strategy and label. The table has the same values.`,
    rows: distinct(cells.map(({ row }) => row)),
    columns: distinct(cells.map(({ column }) => column)),
    cells,
    scale,
  });
  return { ...figure(title, panel), published };
}

export function microTable(rows: TransferRow[]): Table {
  const micro = rows.filter(isStrictMicro);
  const body = [...groupBy(micro, ({ model }) => model)].map(([model, own]) => [
    heading(VARIANTS[model].name),
    ...STRATEGIES.map((strategy) => {
      const row = own.find((each) => each.strategy === strategy);
      const drill = { of: [model, strategy] };
      return row ? { text: decimal(row.f1), aside: interval(row.low, row.high), bold: row.best, drill } : "–";
    }),
  ]);
  return table("Strict micro F1 [95% interval]", [[heading("Model"), ...STRATEGIES.map(capitalised)]], body);
}

function unknownTable(unknown: TransferFindings["unknown"], context: Context): Table {
  const head = [heading("Vectors"), ...TEST_SETS.map((set) => siteNames(context)[set])];
  const body = [...groupBy(unknown, ({ vectors }) => vectors)].map(([vectors, own]) => [
    heading(`${VECTOR_KINDS[vectors]}, ${own[0].trained_here ? "trained here" : "your file"}`),
    ...own.map((row) => percent(row.unknown_share)),
  ]);
  return table("Test tokens that have no vector", [head], body);
}

export function transferView({ rows, unknown }: TransferFindings, context: Context): View {
  const scale = context.settings.colours as HeatScale;
  const scores = scoresOf(rows);
  const { target } = sitePhrases(context);
  const tables = (title: string, ours: Score[], theirs: Score[]): Table[][] => {
    const all = [
      ...ours.map((each) => byArchitecture(each, false)),
      ...theirs.map((each) => byArchitecture(each, true)),
    ];
    const strategies = groupBy(all, ({ strategy }) => strategy);
    return distinct((ours.length ? ours : theirs).map(({ strategy }) => strategy)).map((strategy) => [
      scoreTable(`${capitalised(strategy)}: ${title}`, strategies.get(strategy) ?? []),
    ]);
  };
  const publishedHeat = heatFigure("Strict F1, published", PUBLISHED, scale, true);

  const heatmaps = (): View["lines"] => [
    [heatFigure(`Strict F1${dataMark(context)}`, scores, scale), ...(context.synthetic ? [publishedHeat] : [])],
  ];
  const lines = (): View["lines"] => [
    [microTable(rows), unknownTable(unknown, context)],
    ...(hasSeveralLabels(rows) ? heatmaps() : []),
    ...tables(`strict (lenient) F1 at ${target}${dataMark(context)}`, scores, context.synthetic ? PUBLISHED : []),
  ];
  return {
    opening: strategiesOpening(rows, PUBLISHED, context),
    lines: rows.length ? lines() : [],
    folded: papersTable(context.synthetic, tables("strict (lenient) F1 at Mayo", [], PUBLISHED)),
    remarks: [
      CAUTION,
      "A strict match needs an entity's exact edges, and a lenient one only an overlap. Micro F1, which the picture shows, " +
        "pools all entities, while macro F1 gives each label the same weight.",
      `In the tables, bold is the best strict F1 for a label, over all three strategies. A star: one-way ANOVA and Tukey's test put it above every other at ${SIGNIFICANCE}. ` +
        "That is the paper's procedure, which treats runs as independent; the intervals resample patients and runs instead.",
      "Word features (M4) are the four families of the de-identification study. The paper's vectors came from Wikipedia " +
        "and Google News, and it has no such CRF and no local model in this table. Its star " +
        "for tumor site is shown where it is printed, though another value is higher.",
    ],
  };
}
