import { max, sort } from "d3-array";
import { groupBy } from "../../../core/collections.ts";
import { InputError } from "../../../core/errors.ts";
import { wordsFor } from "../../../core/remedies.ts";
import { listed } from "../../../core/wording.ts";
import { rebase } from "../../offsets/rebase.ts";
import { excerpt, type Warnings } from "../../warnings.ts";
import type { Detached, RawDocument, Reading } from "../format.ts";
import { entityList, readEntities, wholeNumberIn } from "../json-entities.ts";
import { parseCell } from "../python-literal.ts";
import { isRounded, KEEP_DIGITS } from "../records.ts";
import type { Layout } from "./columns.ts";
import { isMissing, type TableRow } from "./delimited.ts";
import { detailReader, idIn, spareColumns, textIn } from "./rows.ts";

/** A database cuts a long text at one width, wherever that falls. Shorter rows are the note's own lines. */
const SHORTEST_CUT = 250;

/** The width at which the rows were cut, if they were: none is longer, and several reach it. */
export function cutWidth(lengths: readonly number[]): number | undefined {
  const width = max(lengths) ?? 0;
  return width >= SHORTEST_CUT && lengths.indexOf(width) < lengths.lastIndexOf(width) ? width : undefined;
}

/** What stands between a row of a note and the next. */
export function breakAfter(line: string, width: number | undefined): string {
  return line.length === width || /[\r\n]$/.test(line) ? "" : "\n";
}

function joinLines(rows: readonly TableRow[], layout: Layout, width: number | undefined): string {
  const lines = rows.map((row) => textIn(row, layout));
  return lines.map((line, i) => (i === lines.length - 1 ? line : line + breakAfter(line, width))).join("");
}

/** The rows of each note, which are several where a column numbers its lines. */
export function rowsByNote<Row extends TableRow>(layout: Layout, rows: readonly Row[], file: string): Row[][] {
  const { line } = layout.roles;
  if (line === undefined) return rows.map((row) => [row]);
  const rounded = rows.find((row) => isRounded(idIn(row, layout)));
  if (rounded) {
    const fault = "A spreadsheet has rounded the ids, so the rows of different notes cannot be told apart.";
    throw new InputError(fault, KEEP_DIGITS, { file, line: rounded.line });
  }
  const notes = groupBy(rows, (row) => idIn(row, layout) ?? row);
  const numberOf = ({ cells }: TableRow): number | undefined => wholeNumberIn(cells[line]);
  // Where a number is lacking, the order of the rows is all there is to go by.
  return Array.from(notes.values(), (own) =>
    own.every((row) => numberOf(row) !== undefined) ? sort(own, numberOf) : own,
  );
}

function warnOfTextColumns(layout: Layout, file: string, warnings: Warnings): void {
  const { names, texts, isGuess, mayBeDetails, otherProse = [] } = layout;
  const named = (columns: number[]): string => listed(columns.map((column) => excerpt(names[column])));
  const remedy = `Name each column of notes with ${wordsFor("textColumn")}.`;
  if (isGuess && !mayBeDetails) {
    const message = `No column is called "text", so the notes were read from ${named(texts)}. ${remedy}`;
    warnings.add("text-column", message, { file });
  } else if (otherProse.length > 0 && layout.roles.spans === undefined) {
    const message = `The notes were read from ${named(texts)}, without the prose in ${named(otherProse)}. ${remedy}`;
    warnings.add("text-column", message, { file });
  }
}

/** A row for each note, perhaps with a column that lists its entities. */
export function readNoteRows(layout: Layout, rows: readonly TableRow[], file: string, warnings: Warnings): Reading {
  const { names, roles } = layout;
  warnOfTextColumns(layout, file, warnings);
  if (roles.spans === undefined && roles.label !== undefined) {
    const message = `The column ${excerpt(names[roles.label])} gives no offsets, so the notes are unlabelled. To read entities, add columns "start" and "end".`;
    warnings.add("no-offsets", message, { file });
  }
  const detailsIn = detailReader(layout, spareColumns(layout), file, warnings);
  const documents: RawDocument[] = [];
  const detached: Detached[] = [];
  const width = cutWidth(rows.map((row) => textIn(row, layout).length));
  for (const own of rowsByNote(layout, rows, file)) {
    const [row] = own;
    const place = { file, line: row.line };
    const text = joinLines(own, layout, width);
    const cell = row.cells[roles.spans ?? -1] ?? "";
    const list = isMissing(cell) ? [] : entityList({ spans: parseCell(cell) });
    if (!list) {
      const message = `The entities ${excerpt(cell)} are not a whole JSON list of them, so the row was skipped. Write [{"start": 3, "end": 7, "label": "NAME"}].`;
      if (roles.text === undefined) warnings.add("bad-line", message, place);
      else warnings.skipRecord(message, place);
    } else if (roles.text !== undefined && text.trim() === "") {
      if (!layout.mayBeDetails) warnings.skipRecord("This row has no text, and was skipped.", place);
    } else {
      const read = warnings.tracking(() => ({ ...detailsIn(row), spans: readEntities(list, place, warnings) }));
      if (roles.text === undefined) detached.push(read);
      else documents.push({ ...read, text });
    }
  }
  const unlabelled = roles.spans === undefined;
  return { unit: "code points", documents: rebase(documents, file, warnings), detached, unlabelled };
}
