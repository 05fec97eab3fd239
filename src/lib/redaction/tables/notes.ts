// From rows to notes, and from redacted notes back to cells.
import type { Layout } from "../../corpus/formats/tables/columns.ts";
import { breakAfter, rowsByNote } from "../../corpus/formats/tables/notes.ts";
import { textIn } from "../../corpus/formats/tables/rows.ts";
import type { NoteRow, NoteTable } from "../../corpus/note-tables/table.ts";
import type { Extent } from "../../text/spans.ts";
import type { RedactedDocument } from "../redact.ts";
import type { RowDocument } from "./row-values.ts";
import { idsIn } from "./survey.ts";

export interface NumberedRow extends NoteRow {
  /** From 0. */
  index: number;
}

export interface Note {
  document: RowDocument;
  /** Where each of its cells lies in its text. */
  parts: (Extent & { index: number; column: number })[];
}

/** What stands in place of a stretch of a cell. */
export type Edit = [column: number, start: number, end: number, replacement: string];

/** Who a row is about, which settles its date shift. */
export function identityOf(row: NumberedRow, layout: Layout): { id: string; patient?: string } {
  const { id = `row ${row.index + 1}`, patient } = idsIn(row, layout);
  return { id, patient };
}

/** One patient's notes, joined from their columns and rows as `load` joins them, so that a name cut in two is found. */
export function notesOf(rows: readonly NumberedRow[], { layout, path }: NoteTable, width?: number): Note[] {
  return rowsByNote(layout, rows, path).map((own) => {
    const parts: Note["parts"] = [];
    let text = "";
    for (const [n, row] of own.entries()) {
      if (n) text += breakAfter(textIn(own[n - 1], layout), width);
      for (const [i, column] of layout.texts.filter((each) => row.cells[each].trim()).entries()) {
        if (i) text += "\n\n";
        parts.push({ index: row.index, column, start: text.length, end: text.length + row.cells[column].length });
        text += row.cells[column];
      }
    }
    const cells = own.flatMap((row) =>
      layout.names.flatMap((name, column) => {
        // A column that the options name may have any heading.
        const heading = column === layout.patient ? "patient" : column === layout.roles.id ? "id" : name;
        return layout.texts.includes(column) ? [] : [[heading, row.cells[column]] as const];
      }),
    );
    return { document: { ...identityOf(own[0], layout), text, spans: [], cells }, parts };
  });
}

/** The edits to each of a note's rows. What runs over several cells is replaced in the first, and cut from the others. */
export function* editsOf(
  { document, parts }: Note,
  { text, spans }: RedactedDocument,
): Generator<[index: number, Edit]> {
  for (const [i, { start, source }] of spans.entries()) {
    // Line breaks that were within the identifier follow its span.
    const next = spans[i + 1] ?? { start: text.length, source: { start: document.text.length } };
    const written = text.slice(start, next.start - (next.source.start - source.end));
    const touched = parts.filter((part) => part.start < source.end && source.start < part.end);
    for (const [n, part] of touched.entries()) {
      const replacement = touched.length === 1 ? written : n ? "" : written.replace(/\s+/g, " ").trim();
      const [from, to] = [Math.max(source.start, part.start), Math.min(source.end, part.end)];
      yield [part.index, [part.column, from - part.start, to - part.start, replacement]];
    }
  }
}

export function edited(cell: string, edits: readonly Edit[]): string {
  let [result, done] = ["", 0];
  for (const [, start, end, replacement] of edits) {
    result += cell.slice(done, start) + replacement;
    done = end;
  }
  return result + cell.slice(done);
}
