// What a verdict depends on, beyond the documents that its interval resamples.
import { tally } from "../core/collections.ts";
import { listed } from "../core/wording.ts";
import type { ClaimFindings, ClaimMark, MarkRow, Verdict } from "./claims.ts";
import type { Setup } from "./study.ts";

const VERBS: Partial<Record<Verdict, string>> = {
  "holds here": "agrees",
  inconclusive: "is inconclusive",
  "fails here": "differs",
};

export function marked(claims: readonly { id: string }[], mark: ClaimMark, detail = ""): MarkRow[] {
  return claims.map(({ id }) => ({ id, mark, detail }));
}

/** Marks the claims whose verdict is another in `other`. `choice` says how that was made: "with lenient matching". */
export function turnsOn(choice: string, { rows }: ClaimFindings, other: ClaimFindings): MarkRow[] {
  return other.rows.flatMap((row) => {
    const turns = row.verdict in VERBS && row.verdict !== rows.find(({ id }) => id === row.id)?.verdict;
    return turns ? marked([row], "turns on a choice of ours", `${choice} it ${VERBS[row.verdict]}`) : [];
  });
}

/** Marks the claims on which the runs, each judged by itself, disagree. */
export function turnsOnSeed({ rows }: ClaimFindings, runs: readonly ClaimFindings[]): MarkRow[] {
  return rows.flatMap((row, i) => {
    const counts = tally(runs.map((run) => run.rows[i].verdict));
    const parts = Object.entries(VERBS).flatMap(([verdict, verb]) => {
      const count = counts.get(verdict as Verdict);
      return count ? `${verb} in ${count}` : [];
    });
    return parts.length > 1 ? marked([row], "turns on the seed", `run by run it ${listed(parts)}`) : [];
  });
}

export function transductive(claims: readonly { id: string }[], { caveats }: Setup): MarkRow[] {
  return caveats.some((caveat) => caveat.startsWith("Transductive")) ? marked(claims, "transductive vectors") : [];
}

/** Puts the marks in the claims' order. A claim that was not judged takes none. */
export function withMarks(findings: ClaimFindings, marks: readonly MarkRow[]): ClaimFindings {
  const judged = findings.rows.filter(({ verdict }) => verdict in VERBS);
  return { ...findings, marks: judged.flatMap((row) => marks.filter(({ id }) => id === row.id)) };
}
