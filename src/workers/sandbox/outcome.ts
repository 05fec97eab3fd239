import { thousands } from "../../lib/core/wording.ts";
import type { Row } from "../../lib/studies/study.ts";
import { allBlocks, type Panel, type View } from "../../lib/views/view.ts";
import { cutView } from "./cut.ts";
import { isPlot, plottedData, plotView, WorkerPlot } from "./plot.ts";
import { MOST, type Result } from "./protocol.ts";
import { isRecord, previewTable, rowsOf, tableRecords, textOf } from "./rows.ts";

type Outcome = Omit<Result, "svg" | "used">;

/** What to show for a value. `given` are the rows that a view of drawings alone is taken to show. */
export function outcomeOf(value: unknown, given: Row[]): Outcome {
  if (value === undefined) throw new Error("The code gave nothing. End it with a plot, a table, rows or a value.");
  if (isMark(value)) return outcomeOf(WorkerPlot.plot({ marks: [value as never] }), given);
  const plots = Array.isArray(value) ? value : [value];
  if (plots.length && isPlot(plots[0])) {
    const views = plots.filter(isPlot).map(plotView);
    const [longest] = plots
      .flatMap(plottedData)
      .flatMap((data) => rowsOf(data) ?? [])
      .sort((a, b) => b.total - a.total);
    const view = { lines: [views.flatMap(allBlocks)], remarks: views.flatMap(({ remarks }) => remarks) };
    return drawn(view, longest);
  }
  if (isPanel(value)) return outcomeOf({ lines: [[{ kind: "figure", title: "", panels: [value] }]] }, given);
  if (isView(value)) {
    const tables = allBlocks(value).filter((block) => block.kind === "table");
    const hasFigures = tables.length < allBlocks(value).length;
    return drawn(value, rowsOf(hasFigures && given.length ? given : tables.flatMap(tableRecords)));
  }
  const table = rowsOf(value);
  if (!table) return written(textOf(value, 2));
  if (!table.total) return written("No rows.");
  const shown = Math.min(table.rows.length, MOST.shownRows);
  if (table.total > shown) table.cuts.unshift(`The first ${shown} of ${thousands(table.total)} rows are shown.`);
  return drawn({ lines: [[previewTable(table.rows)]], remarks: [] }, table);
}

function drawn(whole: View, data: Pick<Result, "rows" | "cuts"> = { rows: [], cuts: [] }): Outcome {
  const { view, cuts } = cutView(whole);
  return { view, rows: data.rows, cuts: [...cuts, ...data.cuts] };
}

function written(text: string): Outcome {
  const most = MOST.textCharacters;
  const cuts = text.length > most ? [`Only the first ${thousands(most)} characters are shown.`] : [];
  return { text: text.slice(0, most), rows: [], cuts };
}

/** A mark, or a list of them such as a box plot is. */
function isMark(value: unknown): boolean {
  return typeof (value as { plot?: unknown } | null)?.plot === "function";
}

function isPanel(value: unknown): value is Panel {
  return isRecord(value) && typeof value.svg === "string" && typeof value.width === "number";
}

function isView(value: unknown): value is View {
  return isRecord(value) && Array.isArray(value.lines) && value.lines.every(Array.isArray);
}
