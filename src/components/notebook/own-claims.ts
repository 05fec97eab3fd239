import type { ClaimFindings } from "../../lib/studies/claims.ts";
import { verdictCell } from "../../lib/views/claims.ts";
import { cellHtml } from "../../lib/views/html.ts";
import type { NotebookContext } from "./context.ts";

/** Fills the last column of the claims' table whenever they have been judged on the reader's own data. */
export function attachOwnClaims({ cells }: NotebookContext): void {
  const claims = cells.find(({ id }) => id === "claims");
  claims?.root.addEventListener("result", () => {
    if (!claims.exhibit || claims.exhibit.record.synthetic || claims.exhibit.loaded) return;
    const { rows } = claims.exhibit.findings as ClaimFindings;
    for (const line of document.querySelectorAll("[data-across] tbody tr")) {
      const row = rows.find(({ id }) => id === line.firstElementChild?.textContent);
      (line.lastElementChild as Element).outerHTML = cellHtml(verdictCell(row), false);
    }
  });
}
