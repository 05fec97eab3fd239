import type { Warning } from "../../core/errors.ts";
import { wordsFor } from "../../core/remedies.ts";
import { listed, quoted } from "../../core/wording.ts";
import { fold } from "../../corpus/formats/names.ts";
import { noSuchColumn } from "../../corpus/note-tables/open.ts";
import type { NoteTable } from "../../corpus/note-tables/table.ts";
import { dateReader, isDateHeading } from "./date-cells.ts";
import { labeller } from "./headings.ts";
import type { ColumnOutcome } from "./outcome.ts";
import type { Survey } from "./survey.ts";

export interface ColumnChoices {
  /** Columns to copy as they are, which would otherwise be left out. */
  keepColumn?: readonly string[];
  keepIds?: boolean;
}

export interface PlannedColumn extends ColumnOutcome {
  /** For a column that is kept or left out, what it seems to hold that makes it unsafe to keep. */
  holds?: "identifiers" | "free text";
}

const PROSE = /(?:\p{L}\S*\s+){3}\p{L}/u;

/** What becomes of each column, in the table's order. */
export function planColumns(
  table: NoteTable,
  survey: Survey,
  { keepColumn = [], keepIds }: ColumnChoices,
): PlannedColumn[] {
  const { names, texts, roles, patient } = table.layout;
  const kept = keepColumn.flatMap((name) => columnsNamed(table, name));
  return names.map((heading, column) => {
    const name = nameOf(heading, column);
    const { examples } = survey.columns[column];
    const share = (test: (cell: string) => unknown): number => examples.filter(test).length / (examples.length || 1);
    if (texts.includes(column)) return { name, treatment: "text" };
    if (column === roles.id || column === patient) {
      return keepIds ? { name, treatment: "kept", holds: "identifiers" } : { name, treatment: "id" };
    }
    const dates = share(dateReader(heading));
    if (isDateHeading(heading) ? dates > 0 || !examples.length : dates > 0.5) return { name, treatment: "date" };
    const isIdentifying = dates > 0 || isDateHeading(heading) || share(labeller(heading)) > 0.3;
    const isProse = share((cell) => PROSE.test(cell)) >= 0.5 || column === roles.spans;
    const holds = isIdentifying ? "identifiers" : isProse ? "free text" : undefined;
    return { name, treatment: kept.includes(column) ? "kept" : "left out", ...(holds && { holds }) };
  });
}

/** Where a choice of columns may not do what was meant. */
export function planWarnings(
  table: NoteTable,
  columns: PlannedColumn[],
  { keepColumn = [] }: ColumnChoices,
): Warning[] {
  const asked = keepColumn.flatMap((name) => columnsNamed(table, name)).map((column) => columns[column]);
  const warning = (code: string, some: PlannedColumn[], words: string): Warning[] =>
    some.length ? [{ code, message: words.replace("%", () => listed(some.map(({ name }) => quoted(name)))) }] : [];
  const hasDates = columns.some(({ treatment }) => treatment === "date");
  return [
    ...warning(
      "kept-column",
      asked.filter(({ holds }) => holds),
      "Nothing is removed from a column that is kept, and there may be identifiers in %.",
    ),
    ...warning(
      "not-kept",
      asked.filter(({ treatment }) => treatment !== "kept"),
      `Notes, ids and dates never stay as they are, so ${wordsFor("keepColumn")} does nothing to %.`,
    ),
    ...warning(
      "text-column",
      columns.filter(
        ({ treatment, holds }, i) =>
          treatment === "left out" && holds === "free text" && i !== table.layout.roles.spans,
      ),
      `The prose in % is left out. To have it redacted, name each column of notes with ${wordsFor("textColumn")}.`,
    ),
    ...(table.layout.texts.length ? [] : [NO_NOTES]),
    ...(hasDates && table.layout.patient === undefined ? [NO_PATIENT] : []),
  ];
}

const NO_NOTES = {
  code: "no-text-column",
  message: `No column of notes was found, so only ids and dates are changed. Name one with ${wordsFor("textColumn")}.`,
};

const NO_PATIENT = {
  code: "no-patient-column",
  message: `No column names the patient, so each note counts as a patient of its own. Name one with ${wordsFor("patientColumn")}.`,
};

function nameOf(heading: string, column: number): string {
  return heading || `column ${column + 1}`;
}

/** The one that is spelt just so, else the first of that name, else in JSON the fields of the object of that name. */
function columnsNamed(table: NoteTable, name: string): number[] {
  const names = table.layout.names.map(nameOf);
  const one = [names.indexOf(name), names.map(fold).indexOf(fold(name))].find((column) => column >= 0);
  if (one !== undefined) return [one];
  const inner = (table.dialect.keys ?? []).flatMap((keys, i) => ([keys[0], keys.join(".")].includes(name) ? i : []));
  if (inner.length) return inner;
  throw noSuchColumn(table, name, "keepColumn");
}
