import { distinct, groupBy } from "../../core/collections.ts";
import { decimal, percent } from "../../core/wording.ts";
import type { DrillTarget } from "../../studies/drill/subject.ts";
import { STRATEGIES, TEST_SETS, VARIANTS, VECTOR_KINDS } from "../../studies/portability/models.ts";
import { type Pair, PUBLISHED_TRANSFER } from "../../studies/portability/published.ts";
import { SIGNIFICANCE } from "../../studies/portability/stars.ts";
import type { TransferFindings, TransferRow } from "../../studies/portability/transfer.ts";
import { MICRO } from "../../studies/rows.ts";
import { interval } from "../estimates.ts";
import { type HeatScale, heatLegend, heatmap } from "../heatmap.ts";
import { type Figure, heading, type Table, type TableCell, type View } from "../view.ts";
import { byKind, type Context, dataName, labelName, pairCell, siteNames, sitePhrases } from "./names.ts";

export const STRATEGY_NAMES: Record<string, string> = { direct: "Direct", refined: "Refined", local: "Local" };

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

/** One strategy's scores: a row for each label of the first model, and a column for each model. */
function scoreTable(title: string, strategy: string, ours: Score[], theirs: Score[]): Table {
  const columnsOf = (scores: Score[]): [string, Score[]][] => [
    ...groupBy(
      scores.filter((score) => score.strategy === strategy),
      ({ model }) => model,
    ),
  ];
  const columns = [ours, theirs].flatMap((scores) =>
    columnsOf(scores).map(([model, cells]) => ({ names: model.split(", "), cells, published: scores === theirs })),
  );
  const labels = columns[0].cells.map(({ label }) => label);
  const line = (label: string): TableCell[] => [
    heading(labelName(label)),
    ...columns.flatMap(({ cells, published }) =>
      cells
        .filter((cell) => cell.label === label)
        .map(({ f1, starred, best, drill }) => pairCell(f1, { stars: starred, bold: best, published, drill })),
    ),
  ];
  const families = groupBy(columns, ({ names, published }) => (published ? `${names[0]}, published` : names[0]));
  return {
    kind: "table",
    title: `${STRATEGY_NAMES[strategy]}: ${title}`,
    head: [
      [{ text: "" }, ...[...families].map(([text, own]) => ({ text, span: own.length, published: own[0].published }))],
      [heading("Label"), ...columns.map(({ names, published }) => ({ text: names[1], published }))],
    ],
    sections: byKind(labels, line),
  };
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
  return { kind: "figure", title, published, panels: [panel] };
}

export function microTable(rows: TransferRow[]): Table {
  const micro = rows.filter(({ label, match }) => label === MICRO && match === "strict");
  return {
    kind: "table",
    title: "Strict micro F1 [95% interval]",
    head: [[heading("Model"), ...Object.values(STRATEGY_NAMES).map((text) => ({ text }))]],
    sections: [
      [...groupBy(micro, ({ model }) => model)].map(([model, own]) => [
        heading(VARIANTS[model].name),
        ...STRATEGIES.map((strategy) => {
          const row = own.find((each) => each.strategy === strategy);
          if (!row) return { text: "–" };
          return {
            text: decimal(row.f1),
            aside: interval(row.low, row.high),
            bold: row.best,
            drill: { of: [model, strategy] },
          };
        }),
      ]),
    ],
  };
}

function unknownTable(unknown: TransferFindings["unknown"], context: Context): Table {
  return {
    kind: "table",
    title: "Test tokens that have no vector",
    head: [[heading("Vectors"), ...TEST_SETS.map((set) => ({ text: siteNames(context)[set] }))]],
    sections: [
      [...groupBy(unknown, ({ vectors }) => vectors)].map(([vectors, own]) => [
        heading(`${VECTOR_KINDS[vectors]}, ${own[0].trained_here ? "trained here" : "your file"}`),
        ...own.map((row) => ({ text: percent(row.unknown_share) })),
      ]),
    ],
  };
}

export function transferView({ rows, unknown }: TransferFindings, context: Context): View {
  const scale = context.settings.colours as HeatScale;
  const scores = scoresOf(rows);
  const { source, target } = sitePhrases(context);
  const tables = (title: string, ours: Score[], theirs: Score[]): Table[][] =>
    distinct((ours.length ? ours : theirs).map(({ strategy }) => strategy)).map((each) => [
      scoreTable(title, each, ours, theirs),
    ]);
  const publishedHeat = heatFigure("Strict F1, published", PUBLISHED, scale, true);

  const lines = (): View["lines"] => [
    [microTable(rows), unknownTable(unknown, context)],
    [heatFigure(`Strict F1, ${dataName(context)}`, scores, scale), ...(context.synthetic ? [publishedHeat] : [])],
    [heatLegend(scale)],
    ...tables(`strict (lenient) F1 at ${target}, ${dataName(context)}`, scores, context.synthetic ? PUBLISHED : []),
  ];
  return {
    lines: rows.length ? lines() : [],
    folded: context.synthetic
      ? undefined
      : { title: "The paper's table", lines: tables("strict (lenient) F1 at Mayo", [], PUBLISHED) },
    remarks: [
      `Direct: trained at ${source}. Refined: that model, trained further at ${target}. Local: trained at ${target} alone. ` +
        `Bold is the best strict F1 for a label, over all three strategies. A star: one-way ANOVA and Tukey's test put it above every other at ${SIGNIFICANCE}. ` +
        "That is the paper's procedure, which treats runs as independent; the intervals resample patients and runs instead.",
      "The paper's vectors came from Wikipedia and Google News, and it has no local or M4 model in this table. Its star " +
        "for tumor site is shown where it is printed, though another value is higher.",
    ],
  };
}
