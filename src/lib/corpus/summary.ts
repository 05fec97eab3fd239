import { tally } from "../core/collections.ts";
import type { Warning } from "../core/errors.ts";
import { sum } from "../core/math.ts";
import { listed } from "../core/wording.ts";
import { type ColumnUse, type Corpus, labelCounts } from "./corpus.ts";
import { excerpt } from "./warnings.ts";

/** What was understood of some files. Entities are counted as annotated, before overlaps are resolved. */
export interface CorpusSummary {
  format: string;
  documents: number;
  entities: number;
  labels: Record<string, number>;
  unlabelled: number;
  /** Of the documents, or of the unlabelled texts where there are only those. */
  patients: number;
  /** Documents of each type, and in each split. */
  types: Record<string, number>;
  splits: Record<string, number>;
  /** Set where tables were read. */
  columns?: ColumnUse[];
  warnings: Warning[];
}

export function summariseCorpus({ format, documents, unlabelled, columns, warnings }: Corpus): CorpusSummary {
  const labels = labelCounts(documents);
  const countsOf = (field: "type" | "split" | "patient"): Map<string, number> =>
    tally((documents.length > 0 ? documents : unlabelled).flatMap((each) => each[field] ?? []));
  return {
    format,
    documents: documents.length,
    entities: sum(labels.values()),
    labels: Object.fromEntries(labels),
    unlabelled: unlabelled.length,
    patients: countsOf("patient").size,
    types: Object.fromEntries(countsOf("type")),
    splits: Object.fromEntries(countsOf("split")),
    ...(columns && { columns }),
    warnings,
  };
}

export function describeColumns({ file, roles }: ColumnUse): string {
  const uses = Object.entries(roles).map(([role, names]) => `${role} from ${listed(names.map(excerpt))}`);
  return `Columns of ${file}: ${uses.join("; ")}`;
}
