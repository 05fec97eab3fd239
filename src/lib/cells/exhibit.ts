import { type Parameters, resolveSettings, type Settings } from "../core/parameters.ts";
import type { Findings, Row } from "../studies/study.ts";
import type { Context } from "../views/view.ts";

/** How a result came about. It holds hashes and settings, and nothing of the text. */
export interface RunRecord {
  /** The release that computed it. Records of 0.3.0 and before lack it. */
  spanbook?: string;
  synthetic: boolean;
  /** The version of the generator that wrote a synthetic corpus. Records of version 1 lack it. */
  generator?: number;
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
  /** Set in a saved record for one that came with the site. */
  precomputed?: boolean;
  /** What its data are called, if all of them are data sets of the registry. */
  publicCorpus?: string;
  /** Those among its corpora, as named after the @. */
  datasets?: string[];
  /** Set when it was read from a record, so that nothing but that record vouches for it. */
  loaded?: boolean;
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
export function sourceOf({ record, precomputed, publicCorpus, loaded }: Exhibit, stored: boolean): string {
  const size = record.settings.preset === "paper" ? "full size" : "quick subsample";
  const named = publicCorpus && record.settings.swap ? `${publicCorpus}, swapped` : publicCorpus;
  const data = record.synthetic ? "synthetic data" : (named ?? (loaded ? "its author's data" : "your data"));
  if (loaded) return `Loaded from a record: ${precomputed ? "precomputed" : "computed"} on ${data}, ${size}`;
  return `${stored || precomputed ? "Precomputed" : "Run here"} on ${data}, ${size}`;
}

/** Each list of rows among some findings, by its name. */
export function listsOf(findings: Findings): [name: string, rows: Row[]][] {
  return Object.entries(findings).filter(([name]) => name !== "notes");
}

/** A line for each row, so that two runs can be compared with diff. */
export function runJson(study: string, exhibits: Exhibit[]): string {
  const run: StoredRun = { ...RUN_FORMAT, study, exhibits };
  return `${JSON.stringify(run).replace(/"(?:[^"\\]|\\.)*"|(?<=[[,])\{/g, (token) => (token === "{" ? "\n{" : token))}\n`;
}

/** Of `current`, only the settings that change how an exhibit is drawn are used. */
export function contextOf({ record, publicCorpus }: Exhibit, parameters: Parameters, current: Settings): Context {
  const display = Object.fromEntries(Object.entries(current).filter(([name]) => parameters[name]?.display));
  const settings = { ...resolveSettings(parameters), ...record.settings, ...display };
  return { synthetic: record.synthetic, settings, publicCorpus };
}
