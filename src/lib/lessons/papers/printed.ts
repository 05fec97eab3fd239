import { distinct } from "../../core/collections.ts";
import { decimal } from "../../core/wording.ts";
import { PUBLISHED_RECIPES } from "../../studies/portability/published.ts";
import { macroAverages, type Recomputed } from "../../studies/printed.ts";
import { MACRO, MATCHES, type Match, MICRO } from "../../studies/rows.ts";
import { labelName } from "../../views/portability/names.ts";
import { table } from "../markup.ts";
import { type WidgetMaker, widget } from "../widget.ts";

const columnOf = ({ model, strategy }: { model: string; strategy: string }): string => `${model}, ${strategy}`;
export const COLUMNS = distinct(PUBLISHED_RECIPES.map(columnOf));

/** One column of Zhou's Table 3: its eight labels, and its macro average checked against them. */
export function printedColumn(column: string, match: string): { scores: [string, number][]; check: Recomputed } {
  const rows = PUBLISHED_RECIPES.filter(
    (row) => columnOf(row) === column && row.label !== MACRO && row.label !== MICRO,
  );
  const [check] = macroAverages().filter(({ where }) => where === `${column}, ${match}`);
  return { scores: rows.map(({ label, f1 }) => [labelName(label), f1[MATCHES.indexOf(match as Match)]]), check };
}

export function columnHtml(scores: readonly [string, number][], ...more: [string, string][]): string {
  const rows = scores.map(([name, f1]) => [name, { text: decimal(f1), published: true }]);
  const totals = more.map((row) => row.map((text) => ({ text, bold: true })));
  return table("A printed column", ["Label", "F1"], ...rows, ...totals);
}

export const printedWidget: WidgetMaker = () =>
  widget({
    title: "Check a printed table against itself",
    hint: "These are columns of Table 3 in Zhou et al. A macro average should be the mean of the eight scores above it.",
    source:
      "Published values, read from a machine-made, undated text copy that may be a preprint. A later version may differ.",
    start: {
      column: COLUMNS.find((column) => printedColumn(column, "strict").check.agrees) ?? COLUMNS[0],
      match: "strict",
    },
    controls: [
      { kind: "choice", name: "column", label: "Column", options: COLUMNS.map((column) => [column, column]) },
      { kind: "chips", name: "match", label: "Matching", options: MATCHES.map((match) => [match, match]) },
    ],
    show({ column, match }) {
      const { scores, check } = printedColumn(column, match);
      const gap = decimal(Math.abs(check.printed - check.computed), 4);
      return {
        html: columnHtml(
          scores,
          ["Macro, as printed", decimal(check.printed)],
          ["Mean of the rows", decimal(check.computed, 4)],
        ),
        reading: `The two differ by ${gap}. Rounding to three decimals ${check.agrees ? "can" : "cannot"} account for that.`,
      };
    },
  });
