import { groupBy } from "../../core/collections.ts";
import type { NoteTable } from "../../corpus/note-tables/table.ts";
import type { NumberedRow } from "./notes.ts";
import type { Survey } from "./survey.ts";

export interface BatchSizes {
  /** The bytes of rows that are held at once. */
  reading: number;
  /** The bytes of rows that a model is given at once. */
  batch: number;
}

const SIZES: BatchSizes = { reading: 128_000_000, batch: 1_000_000 };

/**
 * Each patient's rows together, however far apart they lie, a batch of patients at a time. The table is read once for
 * each part of it that may be held, since sorting it would leave copies of the notes on the disk.
 */
export async function* patientBatches(
  table: NoteTable,
  { patients, sizes }: Survey,
  most = SIZES,
): AsyncGenerator<NumberedRow[][]> {
  for (const reading of runsOf(sizes, 0, sizes.length, most.reading)) {
    const isWanted = (patient: number): boolean => patient >= reading.start && patient < reading.end;
    const last = patients.findLastIndex(isWanted);
    const rows: NumberedRow[] = [];
    let index = 0;
    for await (const { cells, line } of table.rows()) {
      // A cell is a slice, which would keep its whole piece of the file in memory.
      if (isWanted(patients[index])) rows.push({ cells: structuredClone(cells), line, index });
      if (index++ === last) break;
    }
    const byPatient = [...groupBy(rows, (row) => patients[row.index]).values()];
    for (const { start, end } of runsOf(sizes, reading.start, reading.end, most.batch)) {
      yield byPatient.slice(start - reading.start, end - reading.start);
    }
  }
}

/** Runs of patients whose sizes add up to `most` or less, or of one patient. */
function* runsOf(
  sizes: number[],
  first: number,
  limit: number,
  most: number,
): Generator<{ start: number; end: number }> {
  for (let start = first, end = first; start < limit; start = end) {
    for (let size = sizes[end++]; end < limit && size + sizes[end] <= most; ) size += sizes[end++];
    yield { start, end };
  }
}
