import { getOrCreate } from "../../core/collections.ts";
import { InputError } from "../../core/errors.ts";
import { LIMITS } from "../../core/limits.ts";
import { counted, wholeMegabytes } from "../../core/wording.ts";
import { isRounded, KEEP_DIGITS } from "../../corpus/formats/records.ts";
import type { Layout } from "../../corpus/formats/tables/columns.ts";
import { isMissing } from "../../corpus/formats/tables/delimited.ts";
import { cutWidth } from "../../corpus/formats/tables/notes.ts";
import { idIn, textIn } from "../../corpus/formats/tables/rows.ts";
import type { NoteRow, NoteTable } from "../../corpus/note-tables/table.ts";
import type { Work } from "../../models/progress.ts";
import { type DateHabits, ordersShown } from "../dates.ts";
import { plainId } from "./id-cells.ts";

export type Orders = Set<DateHabits["order"]>;

/** What one reading of a whole table tells. It holds no note. */
export interface Survey {
  /** For each row, the number of its patient. A row without one goes with the other rows of its note. */
  patients: number[];
  /** For each patient, about how many bytes their rows take in memory. */
  sizes: number[];
  /** For each column, its first cells that hold a value, and the orders that its dates show. */
  columns: { examples: string[]; orders: Orders }[];
  /** Where a note has several rows, the length at which they were cut. */
  width?: number;
}

const EXAMPLES = 100;
const LONGEST_EXAMPLE = 200;
const CELL_BYTES = 40;

export function idsIn(row: NoteRow, layout: Layout): { id?: string; patient?: string } {
  return { id: plainId(idIn(row, layout)), patient: plainId(row.cells[layout.patient ?? -1]) };
}

/** It also finds any faulty row, before time is spent on the others. */
export async function surveyOf(table: NoteTable, { signal, onProgress }: Work = {}): Promise<Survey> {
  const { layout, path: file } = table;
  const survey: Survey = {
    patients: [],
    sizes: [],
    columns: layout.names.map(() => ({ examples: [], orders: new Set() })),
  };
  const numbers = new Map<string, number>();
  const lengths: number[] = [];
  for await (const row of table.rows()) {
    signal?.throwIfAborted();
    check(row, layout, file);
    const { id, patient } = idsIn(row, layout);
    const add = (): number => survey.sizes.push(0) - 1;
    const number = (patient ?? id) ? getOrCreate(numbers, JSON.stringify(patient ?? [id]), add) : add();
    for (const [column, cell] of row.cells.entries()) {
      const { examples, orders } = survey.columns[column];
      survey.sizes[number] += CELL_BYTES + 2 * cell.length;
      if (orders.size < 2) for (const order of ordersShown(cell)) orders.add(order);
      if (examples.length < EXAMPLES && !isMissing(cell))
        examples.push(structuredClone(cell.slice(0, LONGEST_EXAMPLE)));
    }
    if (layout.roles.line !== undefined) lengths.push(textIn(row, layout).length);
    const rows = survey.patients.push(number);
    if (rows % 10_000 === 0) onProgress?.({ status: `Checked ${counted(rows, "row")}` });
  }
  return { ...survey, width: cutWidth(lengths) };
}

function check(row: NoteRow, layout: Layout, file: string): void {
  const place = { file, line: row.line };
  if (Object.values(idsIn(row, layout)).some(isRounded)) {
    throw new InputError(
      "A spreadsheet has rounded an id in this row, which could make two into one.",
      KEEP_DIGITS,
      place,
    );
  }
  for (const column of layout.texts) {
    if (row.cells[column].length > LIMITS.documentBytes) {
      throw new InputError(
        `This note is over the limit of ${wholeMegabytes(LIMITS.documentBytes)}.`,
        "Split it.",
        place,
      );
    }
    if (row.values?.[column] instanceof Object) {
      throw new InputError("This note is a list or an object.", "Write it as one string.", place);
    }
  }
}
