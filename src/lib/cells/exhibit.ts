import type { Settings } from "../core/parameters.ts";
import type { Findings } from "../studies/study.ts";

/** How a result came about. It holds hashes and settings, and nothing of the text. */
export interface RunRecord {
  synthetic: boolean;
  settings: Settings;
  /** A hash of the corpus. */
  corpus: string;
  /** A hash of the keys of all its jobs. Equal keys mean the same inputs and the same code. */
  key: string;
  jobs: number;
  /** How many of the jobs ran; the results of the rest were at hand. */
  jobsRun: number;
  seconds: number;
  workers: number;
  backend: string;
}

/** A computed exhibit, as JSON. */
export interface Exhibit {
  id: string;
  findings: Findings;
  caveats: string[];
  record: RunRecord;
}

export const RUN_FORMAT = { format: "spanbook-run", version: 1 } as const;

/** The content of `run.json`. A snapshot is one of these. */
export interface StoredRun {
  format: string;
  version: number;
  study: string;
  exhibits: Exhibit[];
}

/** Where an exhibit's numbers come from, in words. `stored` is for one that came with the site. */
export function sourceOf({ record }: Exhibit, stored: boolean): string {
  const size = record.settings.preset === "paper" ? "full size" : "quick subsample";
  const data = record.synthetic ? "synthetic data" : "your data";
  return `${stored ? "Precomputed" : "Run here"} on ${data}, ${size}`;
}
