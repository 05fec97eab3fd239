import type { Corpus } from "../../corpus/corpus.ts";
import type { Registry } from "../../phenotypes/registry.ts";
import { FIELDS } from "../../phenotypes/rows.ts";
import { patientOf } from "../../pipeline/phenotype.ts";
import { patientNotes } from "./tcga.ts";

/** The columns that put patients into groups, each with its value by patient. The registry's come before the notes'. */
export function groupingColumns(corpus: Corpus, { records }: Registry): Map<string, Map<string, string>> {
  const ofNotes = patientNotes(corpus).map(({ id, patient }) => ({
    patient: patientOf({ patient, id }),
    columns: corpus.origins?.get(id)?.fields ?? {},
  }));
  const byName = new Map<string, Map<string, string>>();
  for (const { patient, columns } of [...records, ...ofNotes]) {
    for (const [name, cell] of Object.entries(columns)) {
      const values = byName.get(name) ?? new Map<string, string>();
      if (cell.trim() && !values.has(patient)) byName.set(name, values.set(patient, cell.trim()));
    }
  }
  const scored: readonly string[] = FIELDS;
  return new Map(
    [...byName].filter(([name, values]) => {
      const groups = new Set(values.values()).size;
      return groups > 1 && groups < values.size && !scored.includes(name.toLowerCase());
    }),
  );
}
