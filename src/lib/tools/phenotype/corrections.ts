import { cellsFrom, type Field, type PhenotypeRow } from "../../phenotypes/rows.ts";

export interface CellAddress {
  /** Its position in the whole table. */
  row: number;
  field: Field;
}

/** By row, what a reader has put in place of the tool's values. Null empties a cell. */
export type CellCorrections = ReadonlyMap<number, Partial<Record<Field, string | null>>>;

/** A corrected cell keeps the tool's evidence. */
export function correctedRow(row: PhenotypeRow, corrections: CellCorrections, position: number): PhenotypeRow {
  const own = corrections.get(position);
  if (!own) return row;
  const cells = cellsFrom((field) => {
    const value = own[field];
    return value === undefined ? row.cells[field] : { ...row.cells[field], value, basis: "corrected" };
  });
  return { ...row, cells };
}
