import type { Estimate } from "../stats/bootstrap.ts";
import { type EstimateRow, estimateRow } from "./rows.ts";
import type { Findings } from "./study.ts";

export type Verdict = "holds here" | "fails here" | "inconclusive" | "not testable" | "built in";

export interface Claim {
  id: string;
  claim: string;
  /** The statistic, in words. */
  statistic: string;
  /** The claim is that the statistic lies on this side of the threshold. */
  side: "above" | "below";
  threshold: number;
}

export function above(id: string, claim: string, statistic: string, threshold = 0): Claim {
  return { id, claim, statistic, side: "above", threshold };
}

export const below: typeof above = (...claim) => ({ ...above(...claim), side: "below" });

/** One test of a claim: for one report type, say. */
export interface Case extends Estimate {
  name: string;
}

export type ClaimRow = EstimateRow & {
  id: string;
  claim: string;
  statistic: string;
  verdict: Verdict;
  /** The case that decides, which is the least favourable; or why there is none. */
  case: string;
};

export type ClaimMark =
  | "not a fair test"
  | "turns on a choice of ours"
  | "turns on the seed"
  | "tied taggings"
  | "a single run"
  | "transductive vectors"
  | "not tried";

/** `id` is the claim's. `detail` goes on from the mark after a colon, and may be empty. */
export type MarkRow = { id: string; mark: ClaimMark; detail: string };

export interface ClaimFindings extends Findings {
  rows: ClaimRow[];
  cases: Omit<ClaimRow, "claim" | "statistic">[];
  /** Older records lack them. */
  marks?: MarkRow[];
}

/** A claim holds when the 95% interval lies wholly on its side of the threshold, and fails when wholly on the other. */
export function verdictOf({ side, threshold }: Pick<Claim, "side" | "threshold">, { low, high }: Estimate): Verdict {
  if (low === null || high === null) return "not testable";
  if (low > threshold) return side === "above" ? "holds here" : "fails here";
  if (high < threshold) return side === "below" ? "holds here" : "fails here";
  return "inconclusive";
}

const WORST_FIRST: Verdict[] = ["fails here", "inconclusive", "holds here", "not testable"];

/** A claim holds if all its testable cases do, and fails if any does. A string in place of cases says why it has none. */
export function judgeClaims(tests: readonly [Claim, Case[] | string][]): ClaimFindings {
  const judged = tests.map(([claim, cases]) => {
    const all = typeof cases === "string" ? [{ name: cases, value: null, low: null, high: null }] : cases;
    const rows = all.map((one) => {
      // The verdict is that of the numbers as they are stored, so that the two cannot disagree.
      const estimate = estimateRow(one);
      return { id: claim.id, verdict: verdictOf(claim, estimate), case: one.name, ...estimate };
    });
    const sign = claim.side === "above" ? 1 : -1;
    const [{ id, ...deciding }] = rows.toSorted(
      (a, b) =>
        WORST_FIRST.indexOf(a.verdict) - WORST_FIRST.indexOf(b.verdict) || sign * ((a.value ?? 0) - (b.value ?? 0)),
    );
    return { row: { id, claim: claim.claim, statistic: claim.statistic, ...deciding }, rows };
  });
  return { rows: judged.map(({ row }) => row), cases: judged.flatMap(({ rows }) => rows), notes: [] };
}
