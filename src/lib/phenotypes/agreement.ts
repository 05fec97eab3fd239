// How far a table of patients agrees with a registry.
import { compareText, groupBy } from "../core/collections.ts";
import type { Warning } from "../core/errors.ts";
import { counted } from "../core/wording.ts";
import type { Estimate } from "../stats/bootstrap.ts";
import { wilson } from "../stats/wilson.ts";
import type { Registry, RegistryRecord } from "./registry.ts";
import type { Field, PhenotypeCell, PhenotypeRow } from "./rows.ts";

export interface Agreement {
  patients: number;
  /** The registry's cells that hold a value. */
  known: number;
  /** Of those, the ones that the table fills. */
  filled: number;
  agreed: number;
  /** Agreed, of filled. */
  agreement: Estimate;
  /** Agreed, of known. */
  recovery: Estimate;
}

export interface Disagreement {
  patient: string;
  field: Field;
  registry: string;
  cell: PhenotypeCell;
}

export interface RegistryScore {
  overall: Agreement;
  fields: (Agreement & { field: Field })[];
  groups: (Agreement & { group: string })[];
  disagreements: Disagreement[];
  warnings: Warning[];
}

interface Comparison extends Omit<Disagreement, "cell"> {
  cell?: PhenotypeCell;
  agrees: boolean;
  group: string;
}

/** Only patients who are in both are scored. `groupOf` names a record's group, such as its hospital. */
export function scoreAgainstRegistry(
  rows: readonly PhenotypeRow[],
  { fields, records }: Registry,
  groupOf?: (record: RegistryRecord) => string,
): RegistryScore {
  const byPatient = groupBy(rows, ({ patient }) => patient);
  const all = records.flatMap((record) => {
    const own = byPatient.get(record.patient);
    return own ? compare(own, record, fields, groupOf?.(record) ?? "") : [];
  });
  const absent = records.filter(({ patient }) => !byPatient.has(patient)).length;
  const message = `Not scored, for want of notes: ${counted(absent, "row")} of the registry.`;
  return {
    overall: agreementOf(all),
    fields: fields.map((field) => ({ field, ...agreementOf(all.filter((each) => each.field === field)) })),
    groups: [...groupBy(groupOf ? all : [], ({ group }) => group)]
      .sort(([a], [b]) => compareText(a, b))
      .map(([group, own]) => ({ group, ...agreementOf(own) })),
    disagreements: all.flatMap(({ patient, field, registry, cell, agrees }) =>
      cell && !agrees ? { patient, field, registry, cell } : [],
    ),
    warnings: absent ? [{ code: "unknown-patient", message }] : [],
  };
}

function compare(
  rows: PhenotypeRow[],
  { patient, values }: RegistryRecord,
  fields: Field[],
  group: string,
): Comparison[] {
  const row = rows.length > 1 ? rows.find(({ cells }) => cells.laterality.value === values.laterality) : rows[0];
  return fields.flatMap((field) => {
    const [registry, cell] = [values[field], row?.cells[field]];
    if (!registry) return [];
    const agrees = Boolean(cell?.value?.startsWith(registry));
    return { patient, field, registry, cell: cell?.value ? cell : undefined, agrees, group };
  });
}

function agreementOf(comparisons: Comparison[]): Agreement {
  const known = comparisons.length;
  const filled = comparisons.filter(({ cell }) => cell).length;
  const agreed = comparisons.filter(({ agrees }) => agrees).length;
  const patients = new Set(comparisons.map(({ patient }) => patient)).size;
  return { patients, known, filled, agreed, agreement: wilson(agreed, filled), recovery: wilson(agreed, known) };
}
