import { tally } from "../core/collections.ts";
import type { Warning } from "../core/errors.ts";
import { sum } from "../core/math.ts";
import { type Corpus, labelCounts } from "./corpus.ts";

/** What was understood of some files. Entities are counted as annotated, before overlaps are resolved. */
export interface CorpusSummary {
  format: string;
  documents: number;
  entities: number;
  labels: Record<string, number>;
  unlabelled: number;
  patients: number;
  /** Documents of each type, and in each split. */
  types: Record<string, number>;
  splits: Record<string, number>;
  warnings: Warning[];
}

export function summariseCorpus({ format, documents, unlabelled, warnings }: Corpus): CorpusSummary {
  const labels = labelCounts(documents);
  const countsOf = (field: "type" | "split" | "patient"): Map<string, number> =>
    tally(documents.flatMap((each) => each[field] ?? []));
  return {
    format,
    documents: documents.length,
    entities: sum(labels.values()),
    labels: Object.fromEntries(labels),
    unlabelled: unlabelled.length,
    patients: countsOf("patient").size,
    types: Object.fromEntries(countsOf("type")),
    splits: Object.fromEntries(countsOf("split")),
    warnings,
  };
}
