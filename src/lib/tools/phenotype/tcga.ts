// The data set that /phenotype/ opens on.
import type { Corpus, Document } from "../../corpus/corpus.ts";

export const TCGA_REPORTS = "tcga-pathology";
export const TCGA_REGISTRY = "tcga-pathology/breast-registry.csv";

/** Annotated or not. Of TCGA's reports, only those of the breast. */
export function patientNotes({ documents, unlabelled, dataset }: Corpus): Document[] {
  return [...documents, ...unlabelled].filter(({ type }) => dataset !== TCGA_REPORTS || type === "BRCA");
}
