import { readFileSync } from "node:fs";
import { join } from "node:path";
import Papa from "papaparse";
import { expect } from "vitest";
import { exported } from "./site.ts";

const rowsOf = (csv) => Papa.parse(String(csv), { header: true, skipEmptyLines: true }).data;

/** An exhibit's own rows, among all that Export CSV gives. */
export async function exportedRows(page, id) {
  return rowsOf(await exported(page, id, "csv")).filter(({ table }) => table === id);
}

export async function expectRowsOfCommandLine(page, id, folder) {
  expect(await exportedRows(page, id)).toMatchObject(rowsOf(readFileSync(join(folder, `${id}.csv`))));
}
