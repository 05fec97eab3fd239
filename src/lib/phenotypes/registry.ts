import { InputError, type Warning } from "../core/errors.ts";
import { openTable } from "../corpus/note-tables/open.ts";
import { normalValue } from "./normalise.ts";
import { FIELDS, type Field } from "./rows.ts";

export interface RegistryRecord {
  patient: string;
  values: Partial<Record<Field, string>>;
  /** Every cell as it was typed, by its column's name. */
  columns: Record<string, string>;
}

export interface Registry {
  /** Those that it has a column for. */
  fields: Field[];
  records: RegistryRecord[];
  warnings: Warning[];
}

export async function readRegistry(path: string, blob: Blob): Promise<Registry> {
  const table = await openTable(path, blob, {});
  if (!table) throw new InputError("This is not a table.", "Give the registry as CSV or Excel.", { file: path });
  const { names, patient = 0 } = table.layout;
  const fields = FIELDS.filter((field) => names.includes(field));
  const records: RegistryRecord[] = [];
  for await (const { cells } of table.rows()) {
    const columns = Object.fromEntries(names.map((name, i) => [name, cells[i]]));
    const values = Object.fromEntries(fields.map((field) => [field, normalValue(field, columns[field])]));
    records.push({ patient: cells[patient], values, columns });
  }
  return { fields, records, warnings: table.warnings };
}
