import type { OutputTable } from "../corpus/note-tables/write.ts";
import { FIELDS, type PhenotypeRow } from "./rows.ts";

export function patientsTable(rows: readonly PhenotypeRow[]): OutputTable {
  function* lines(): Generator<unknown[]> {
    for (const { patient, cells } of rows) yield [patient, ...FIELDS.map((field) => cells[field].value)];
  }
  return { names: ["patient", ...FIELDS], dialect: {}, rows: lines() };
}

/** A line for each piece of evidence, and one for each cell without any, so that every cell's basis is there. */
export function evidenceTable(rows: AsyncIterable<PhenotypeRow> | Iterable<PhenotypeRow>): OutputTable {
  async function* lines(): AsyncGenerator<unknown[]> {
    for await (const { patient, cells } of rows) {
      for (const field of FIELDS) {
        const { value, basis, evidence } = cells[field];
        const cell = [patient, cells.laterality.value, field, value, basis];
        if (!evidence.length) yield [...cell, null, null, null, null, null];
        for (const { value: read, document, span, codePoints = span, text } of evidence) {
          yield [...cell, read, document, codePoints.start, codePoints.end, text.replace(/\s+/g, " ")];
        }
      }
    }
  }
  const names = ["patient", "laterality", "field", "value", "basis", "read", "document", "start", "end", "sentence"];
  return { names, dialect: {}, rows: lines() };
}
