// What each study's part of a methods paragraph is made from.
import type { Settings } from "../core/parameters.ts";
import { thousands } from "../core/wording.ts";
import { REPLICATES } from "../stats/bootstrap.ts";
import type { Findings } from "../studies/study.ts";

/** Exhibits of one corpus under one set of settings. */
export interface MethodsFacts {
  settings: Settings;
  synthetic: boolean;
  caveats: string[];
  /** By exhibit id, of those that have rows. */
  findings: Map<string, Findings>;
}

/** Sentences that say what was done for these exhibits, and nothing that was done only for others. */
export type Methods = (facts: MethodsFacts) => string[];

export const MATCHING: Record<string, string> = {
  strict: "the same label, start and end",
  "strict-fragments": "the same label and fragments",
  overlap: "the same label and any overlap, one to one",
  "any-overlap": "the same label and any overlap",
  i2b2: "the same label and start, and an end within two characters",
};

export const INTERVALS =
  `Intervals of scores are 95% percentile bootstrap intervals from ${thousands(REPLICATES)} replicates, ` +
  "which resample patients, or documents where no patient is named.";
