// How far a table of patients agrees with a registry.
import { compareText, groupBy } from "../core/collections.ts";
import { InputError, type Warning } from "../core/errors.ts";
import { counted } from "../core/wording.ts";
import { plainId } from "../redaction/tables/id-cells.ts";
import type { Estimate } from "../stats/bootstrap.ts";
import { wilson } from "../stats/wilson.ts";
import { areCompatible } from "./normalise.ts";
import type { Registry, RegistryRecord } from "./registry.ts";
import type { Field, PhenotypeCell, PhenotypeRow } from "./rows.ts";

export interface RegistryAgreement {
  patients: number;
  /** The registry's cells that hold a value. */
  known: number;
  /** Of those, the ones that the table fills. */
  filled: number;
  agreed: number;
  /** Agreed, of filled. Both intervals take patients as the units. */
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
  overall: RegistryAgreement;
  fields: (RegistryAgreement & { field: Field })[];
  groups: (RegistryAgreement & { group: string })[];
  disagreements: Disagreement[];
  warnings: Warning[];
}

interface Comparison extends Omit<Disagreement, "cell"> {
  /** Set where it is filled. */
  cell?: PhenotypeCell;
  agrees: boolean;
  group: string;
}

/** A spreadsheet drops an id's leading zeros, and people change its case. */
export const looseId = (patient: string): string =>
  (plainId(patient) ?? patient).toLowerCase().replace(/^0+(?=\d)/, "");

/**
 * Only patients who are in both are scored, and T1c agrees with T1. `groupOf` names a record's group, such as its
 * hospital; the record's patient is then spelt as in the rows.
 */
export function scoreAgainstRegistry(
  rows: readonly PhenotypeRow[],
  { fields, records }: Registry,
  groupOf?: (record: RegistryRecord) => string,
): RegistryScore {
  const exact = groupBy(rows, ({ patient }) => patient);
  const loose = groupBy(exact.keys(), looseId);
  const byPatient = groupBy(records, ({ patient }) => {
    const alike = loose.get(looseId(patient));
    return exact.has(patient) ? patient : alike?.length === 1 ? alike[0] : undefined;
  });
  const absent = byPatient.get(undefined)?.length ?? 0;
  byPatient.delete(undefined);
  if (!byPatient.size) {
    throw new InputError(
      "No patient of the registry is in the notes.",
      "Check that both name patients by the same ids.",
    );
  }
  const all = [...(byPatient as Map<string, RegistryRecord[]>)].flatMap(([patient, own]) =>
    own.flatMap((record) => {
      const group = groupOf?.({ ...record, patient }) ?? "";
      return compare(exact.get(patient) ?? [], record, own.length).map((each) => ({ ...each, patient, group }));
    }),
  );
  const unmatched = [
    ...(absent ? [`${counted(absent, "row")} of the registry without notes`] : []),
    ...(exact.size > byPatient.size ? [`${counted(exact.size - byPatient.size, "patient")} not in the registry`] : []),
  ];
  return {
    overall: agreementOf(all),
    fields: fields.map((field) => ({ field, ...agreementOf(all.filter((each) => each.field === field)) })),
    groups: [...groupBy(groupOf ? all : [], ({ group }) => group)]
      .sort(([a], [b]) => compareText(a, b))
      .map(([group, own]) => ({ group, ...agreementOf(own) })),
    disagreements: all.flatMap(({ patient, field, registry, cell, agrees }) =>
      cell && !agrees ? { patient, field, registry, cell } : [],
    ),
    warnings: unmatched.length
      ? [{ code: "unknown-patient", message: `Not scored: ${unmatched.join(", and ")}.` }]
      : [],
  };
}

/** Where either has two cancers, they pair by side. A side that only picked the row is not counted as filled. */
function compare(
  rows: PhenotypeRow[],
  { values }: RegistryRecord,
  records: number,
): Omit<Comparison, "patient" | "group">[] {
  const isSingle = rows.length === 1 && records === 1;
  const row = isSingle ? rows[0] : rows.find(({ cells }) => cells.laterality.value === values.laterality);
  return (Object.entries(values) as [Field, string][]).map(([field, registry]) => {
    const cell = field === "laterality" && rows.length > records ? undefined : row?.cells[field];
    return cell?.value
      ? { field, registry, cell, agrees: areCompatible(field, cell.value, registry) }
      : { field, registry, agrees: false };
  });
}

function agreementOf(comparisons: Comparison[]): RegistryAgreement {
  const countsOf = (some: Comparison[]): Pick<RegistryAgreement, "known" | "filled" | "agreed"> => ({
    known: some.length,
    filled: some.filter(({ cell }) => cell).length,
    agreed: some.filter(({ agrees }) => agrees).length,
  });
  const patients = [...groupBy(comparisons, ({ patient }) => patient).values()].map(countsOf);
  return {
    patients: patients.length,
    ...countsOf(comparisons),
    agreement: wilson(patients.map(({ agreed, filled }) => [agreed, filled])),
    recovery: wilson(patients.map(({ agreed, known }) => [agreed, known])),
  };
}
