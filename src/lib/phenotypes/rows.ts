import { getOrCreate } from "../core/collections.ts";
import type { Extent } from "../text/spans.ts";

/** The table's columns after `patient`, in order. */
export const FIELDS = [
  "laterality",
  "histology",
  "er",
  "pr",
  "her2",
  "grade",
  "size_mm",
  "t",
  "n",
  "m",
  "stage",
] as const;

export type Field = (typeof FIELDS)[number];

/** What one place in a note says of a field. */
export interface CellEvidence {
  document: string;
  /** As read there, which may differ from the cell's value. */
  value: string;
  /** The words that gave the value. */
  span: Extent;
  /** The span as files give it, where a character such as an emoji makes that differ. */
  codePoints?: Extent;
  sentence: Extent;
  /** The sentence. */
  text: string;
}

export interface PhenotypeCell {
  /** Null where the basis is "conflict", "pending" or "none". */
  value: string | null;
  /** "derived" is T from the size or N from the count of nodes; "corrected" is by a reader; "pending" is HER2 2+ that awaits FISH. */
  basis: "stated" | "derived" | "corrected" | "conflict" | "pending" | "none";
  evidence: CellEvidence[];
}

/** A patient's cancer on one side. A patient with none has one row of empty cells. */
export interface PhenotypeRow {
  patient: string;
  /** That of the patient's notes, where they have one. */
  group?: string;
  cells: Record<Field, PhenotypeCell>;
}

export function cellsFrom(cellOf: (field: Field) => PhenotypeCell): PhenotypeRow["cells"] {
  return Object.fromEntries(FIELDS.map((field) => [field, cellOf(field)])) as PhenotypeRow["cells"];
}

/** There are few values, so rows share their cells without evidence. */
const bareCells = new Map<string, PhenotypeCell>();

/** A copy that is small enough to keep for each of very many patients. A slice of a note would keep the whole note. */
export function withEvidenceOf(fields: readonly Field[], row: PhenotypeRow): PhenotypeRow {
  const cells = cellsFrom((field) => {
    const { value, basis } = row.cells[field];
    if (value && fields.includes(field)) return structuredClone(row.cells[field]);
    return getOrCreate(bareCells, `${basis} ${value}`, () => ({ value, basis, evidence: [] }));
  });
  return { ...row, cells };
}
