import { distinct, groupBy } from "../../core/collections.ts";
import { decimal, percent } from "../../core/wording.ts";
import { STRATEGIES, TEST_SETS, VARIANTS, VECTOR_KINDS } from "../../studies/portability/models.ts";
import { type Pair, PUBLISHED_TRANSFER } from "../../studies/portability/published.ts";
import { MICRO } from "../../studies/portability/scorer.ts";
import { SIGNIFICANCE } from "../../studies/portability/stars.ts";
import type { TransferFindings, TransferRow } from "../../studies/portability/transfer.ts";
import { interval } from "../claims.ts";
import { type HeatScale, heatLegend, heatmap } from "../heatmap.ts";
import { type Figure, heading, type Table, type View } from "../view.ts";
import { type Context, dataName, labelName, pairCell, siteNames, sitePhrases } from "./names.ts";

/** One cell of the table, ours or the paper's. */
interface Score {
  model: string;
  strategy: string;
  label: string;
  f1: Pair<number | null>;
  starred: Pair<boolean>;
  best?: boolean;
}

function scoresOf(rows: TransferRow[]): Score[] {
  const cells = groupBy(rows, ({ model, strategy, label }) => `${model} ${strategy} ${label}`);
  return [...cells.values()].map(([strict, lenient]) => ({
    ...strict,
    model: VARIANTS[strict.model].name,
    f1: [strict.f1, lenient.f1],
    starred: [strict.starred, lenient.starred],
  }));
}

function scoreTable(title: string, scores: Score[], published?: boolean): Table {
  const labels = distinct(scores.map(({ label }) => label));
  return {
    kind: "table",
    title,
    published,
    head: [[heading("Model"), heading(""), ...labels.map((label) => ({ text: labelName(label) }))]],
    sections: [...groupBy(scores, ({ model }) => model)].map(([model, own]) =>
      [...groupBy(own, ({ strategy }) => strategy)].map(([strategy, cells], i) => [
        heading(model.split(", ")[i] ?? ""),
        heading(strategy),
        ...cells.map(({ f1, starred, best }) => pairCell(f1, { stars: starred, bold: best, published })),
      ]),
    ),
  };
}

function heatFigure(title: string, scores: Score[], scale: HeatScale, published?: boolean): Figure {
  const cells = scores.map(({ model, strategy, label, f1 }) => ({
    row: `${model}: ${strategy}`,
    column: labelName(label),
    value: f1[0],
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

function microTable(rows: TransferRow[]): Table {
  const micro = rows.filter(({ label, match }) => label === MICRO && match === "strict");
  return {
    kind: "table",
    title: "Strict micro F1 [95% interval]",
    head: [[heading("Model"), ...["Direct", "Refined", "Local"].map((text) => ({ text }))]],
    sections: [
      [...groupBy(micro, ({ model }) => model)].map(([model, own]) => [
        heading(VARIANTS[model].name),
        ...STRATEGIES.map((strategy) => {
          const row = own.find((each) => each.strategy === strategy);
          return row ? { text: decimal(row.f1), aside: interval(row.low, row.high), bold: row.best } : { text: "–" };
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
  const published = scoreTable("Published: strict (lenient) F1 at Mayo", PUBLISHED_TRANSFER, true);
  const publishedHeat = heatFigure("Strict F1, published", PUBLISHED_TRANSFER, scale, true);
  const legend: Figure = { kind: "figure", title: "Colour scale", panels: [heatLegend(scale)] };
  const lines = (): View["lines"] => [
    [microTable(rows), unknownTable(unknown, context)],
    [heatFigure(`Strict F1, ${dataName(context)}`, scores, scale), ...(context.synthetic ? [publishedHeat] : [])],
    [legend],
    [scoreTable(`Strict (lenient) F1 at ${target}, ${dataName(context)}`, scores)],
    ...(context.synthetic ? [[published]] : []),
  ];
  return {
    lines: rows.length ? lines() : [],
    folded: context.synthetic ? undefined : { title: "The paper's table", lines: [[published]] },
    remarks: [
      `Direct: trained at ${source}. Refined: that model, trained further at ${target}. Local: trained at ${target} alone. ` +
        `Bold is the best strict F1 for a label. A star: one-way ANOVA and Tukey's test put it above every other at ${SIGNIFICANCE}. ` +
        "That is the paper's procedure, which treats runs as independent; the intervals resample patients and runs instead.",
      "The paper's vectors came from Wikipedia and Google News, and it has no local or M4 model in this table. Its star " +
        "for tumor site is shown where it is printed, though another value is higher.",
    ],
  };
}
