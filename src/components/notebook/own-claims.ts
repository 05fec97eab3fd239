import { h, render } from "preact";
import type { ClaimFindings } from "../../lib/studies/claims.ts";
import { Verdict } from "../claims/Verdict.tsx";
import type { NotebookContext } from "./context.ts";
import { OWN_DATA } from "./description.ts";

/** The last column of the claims' table has results only while they are those of the reader's files as now loaded. */
export function showOwnClaims({ cells, revision }: NotebookContext): void {
  const own = cells.find(({ id }) => id === "claims")?.results.get(OWN_DATA);
  const isCurrent = own?.inputs === revision && !own.exhibit.publicCorpus;
  const findings = isCurrent ? (own.exhibit.findings as ClaimFindings) : undefined;
  for (const cell of document.querySelectorAll<HTMLElement>("[data-own-claim]"))
    render(h(Verdict, { findings, id: cell.dataset.ownClaim ?? "" }), cell);
}
