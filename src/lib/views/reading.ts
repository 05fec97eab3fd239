// Helpers for the sentences that say what an exhibit's numbers amount to.
import { counted, listed } from "../core/wording.ts";
import type { ClaimFindings } from "../studies/claims.ts";

/** The rows that have a value, highest first. */
export function ranked<T>(rows: readonly T[], value: (row: T) => number | null | undefined): (T & { value: number })[] {
  return rows
    .flatMap((row) => {
      const found = value(row);
      return found === null || found === undefined ? [] : { ...row, value: found };
    })
    .sort((a, b) => b.value - a.value);
}

/** Which side of zero an interval lies on, or 0 if it holds zero or there is none. */
export function sideOf({ low, high }: { low: number | null; high: number | null }): -1 | 0 | 1 {
  if (low === null || high === null) return 0;
  return low > 0 ? 1 : high < 0 ? -1 : 0;
}

/** Joins the sentences that there is something to say in. */
export function paragraph(...sentences: unknown[]): string {
  return sentences.filter((each) => typeof each === "string" && each).join(" ");
}

/** P1b repeats P1 under another setting, and is no claim of the paper's. */
export const isPapersClaim = ({ id }: { id: string }): boolean => /\d$/.test(id);

export function claimsReading({ rows }: ClaimFindings): string {
  const claims = rows.filter(isPapersClaim);
  const wordings = [
    ["holds here", "holds", "hold"],
    ["fails here", "fails", "fail"],
    ["inconclusive", "is inconclusive", "are inconclusive"],
    ["not testable", "cannot be tested", "cannot be tested"],
    ["built in", "is built in", "are built in"],
  ];
  const parts = wordings.flatMap(([verdict, one, many]) => {
    const ids = claims.filter((row) => row.verdict === verdict).map(({ id }) => id);
    return ids.length ? `${listed(ids)} ${ids.length === 1 ? one : many}` : [];
  });
  return claims.length ? `Of the ${counted(claims.length, "claim")}, on these data ${parts.join("; ")}.` : "";
}
