import values from "./published.json" with { type: "json" };

export const PAUL = {
  name: "Paul et al.",
  citation:
    "Paul et al. Utility of Features in a Natural-Language-Processing-Based Clinical De-Identification Model Using " +
    "Radiology Reports for Advanced NSCLC Patients. Appl. Sci. 2022, 12, 9976 (CC BY 4.0).",
  caveat:
    "Published values are from Paul et al. (2022), read from a machine-made text copy of the paper. They were measured " +
    "on other data, so no difference is taken between theirs and ours.",
};

export const PUBLISHED_LABELS = ["LOCATION", "DATE", "HOSPITAL", "NAME", "ID"];

/** A null precision is the paper's N/A. */
type PublishedScore = {
  type: string;
  /** A feature family in Figure 2, and M4 or M10 in Table 2. */
  model: string;
  label: string;
  precision: number | null;
  recall: number;
  f1: number;
};

type ScoreLine = [string, string, string, number | null, number, number];

export const PUBLISHED_REPORTS = new Map(values.table1 as [string, number][]);

/** Cells that were garbled in the copy, among them all of CT, are not listed. */
export const PUBLISHED_FAMILIES: PublishedScore[] = (values.figure2 as ScoreLine[]).map(
  ([type, model, label, precision, recall, f1]) => ({ type, model, label, precision, recall, f1 }),
);

export const PUBLISHED_COMBINED: PublishedScore[] = (values.table2 as ScoreLine[]).map(
  ([type, label, model, precision, recall, f1]) => ({ type, model, label, precision, recall, f1 }),
);
