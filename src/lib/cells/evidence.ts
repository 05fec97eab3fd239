import type { Settings } from "../core/parameters.ts";

/** A public data set in one of a study's roles. */
export interface EvidenceCorpus {
  role: string;
  /** Its name on the command line, without the @. */
  dataset: string;
  /** Label rules, as --map takes them. */
  map?: string[];
}

/** A body of evidence: data on which a study's results come with the site. Its snapshot holds counts, and no text. */
export interface Evidence {
  /** The value of `data` in the page's address. */
  id: string;
  /** It follows "on" in a sentence, and heads a column. */
  name: string;
  /** What its results do not show. It is printed under each exhibit. */
  caveat: string;
  /** With none, the study generates its own. */
  corpora: EvidenceCorpus[];
  /** Those of its snapshot that are not the defaults. The preset is always `paper`. */
  settings?: Settings;
  /** The key of the offered encoder that its snapshot was made with, if that is not the default. */
  encoder?: string;
  /** Its `run.json`, within snapshots/ both in a checkout and on the site. */
  snapshot: string;
}

export const SYNTHETIC = {
  id: "synthetic",
  name: "synthetic data",
  caveat: "Synthetic data show how the methods behave. They are no evidence about any hospital.",
  corpora: [],
} satisfies Omit<Evidence, "snapshot">;

export const isSynthetic = ({ corpora }: Pick<Evidence, "corpora">): boolean => corpora.length === 0;
