import type { ClaimFindings } from "../../lib/studies/claims.ts";
import { verdictCell } from "../../lib/views/claims.ts";
import { cellHtml } from "../../lib/views/html.ts";
import type { NotebookContext } from "./context.ts";

/** The last column of the claims' table has verdicts only while they are those of the files that are loaded. */
export function showOwnClaims({ cells, inputs }: NotebookContext): void {
  const own = cells.find(({ id }) => id === "claims")?.own;
  const isCurrent = own?.inputs === inputs && !own.exhibit.record.synthetic;
  const rows = isCurrent ? (own.exhibit.findings as ClaimFindings).rows : [];
  for (const line of document.querySelectorAll("[data-across] tbody tr")) {
    const row = rows.find(({ id }) => id === line.firstElementChild?.textContent);
    (line.lastElementChild as Element).outerHTML = cellHtml(verdictCell(row), false);
  }
}
