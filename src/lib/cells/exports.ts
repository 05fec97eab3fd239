import { hyphenated } from "../core/parameters.ts";
import { capitalised, decimal } from "../core/wording.ts";
import type { Row } from "../studies/study.ts";
import { viewSvg } from "../views/drawing.ts";
import { tablesLatex } from "../views/latex.ts";
import { tablesMarkdown } from "../views/markdown.ts";
import { rowsCsv, rowsTable } from "../views/rows.ts";
import { allBlocks, type Table } from "../views/view.ts";
import { findCell } from "./cell.ts";
import { listsOf } from "./exhibit.ts";
import type { Presentation } from "./present.ts";
import { keysOf } from "./records/pairing.ts";

const WRITERS = {
  csv: (shown) => exportedRows(shown, allRows(shown)),
  svg: ({ view, caption }) => viewSvg(view, caption),
  tex: (shown) => tablesLatex(typesetTables(shown), shown.caption),
  md: (shown) => tablesMarkdown(typesetTables(shown), shown.caption),
} satisfies Record<string, (shown: Presentation) => string>;

export type ExportFormat = keyof typeof WRITERS;
export const EXPORT_FORMATS = Object.keys(WRITERS) as ExportFormat[];

/** A whole exhibit in the paper's layout, with the words that say where its numbers come from. */
export function exported(shown: Presentation, format: ExportFormat): string {
  return WRITERS[format](shown);
}

/** Some of an exhibit's rows as CSV, each with its source. */
export function exportedRows({ exhibit, caption }: Presentation, rows: readonly Row[]): string {
  // Among sites, "source" is where a model was trained.
  const isTaken = exhibit.findings.rows.some((row) => "source" in row);
  return rowsCsv(rows, caption.source, isTaken ? "provenance" : "source");
}

/** All that is on screen as one list, in which `table` says what each row is part of. */
function allRows({ notebook, exhibit, tables, view, caption }: Presentation): Row[] {
  const published = Object.entries(findCell(notebook, exhibit.id).published ?? {});
  const source = `Published by ${notebook.paper.name}`;
  return [
    ...tables.flatMap(([table, rows]) => rows.map((row) => ({ table, ...row }))),
    ...(view.totals ?? []).map((row) => ({ table: "totals", ...row })),
    ...published.flatMap(([name, rows]) => rows.map((row) => ({ table: `published-${name}`, ...row, source }))),
    ...[caption.reading, ...caption.notes].filter(Boolean).map((note) => ({ table: "notes", note })),
  ];
}

/** A figure is typeset as the table of its data. */
function typesetTables({ view, exhibit }: Presentation): Table[] {
  const tables = allBlocks(view).filter((block) => block.kind === "table");
  return tables.length ? tables : listsOf(exhibit.findings).flatMap(printedTable);
}

/** Rows for print: scores to three decimals, and keys as headings, which a table that comes in parts repeats. */
function printedTable([name, rows]: [string, Row[]]): Table[] {
  if (!rows.length) return [];
  const fields = Object.keys(rows[0]);
  const keys = keysOf(fields, [rows]);
  const isScore = fields.map((field) => rows.some((row) => typeof row[field] === "number" && row[field] % 1 !== 0));
  const table = rowsTable(rows, name === "rows" ? "" : capitalised(hyphenated(name)));
  const cells = table.sections[0].map((row) =>
    row.map((cell, i) => {
      if (keys.includes(fields[i])) return { ...cell, header: true };
      return isScore[i] && cell.text ? { ...cell, text: decimal(Number(cell.text)) } : cell;
    }),
  );
  return [{ ...table, sections: [cells] }];
}
