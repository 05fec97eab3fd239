import type { VNode } from "preact";
import { Verdict } from "../claims/Verdict.tsx";
import type { CellState } from "./cell.ts";
import type { NotebookPage } from "./page.ts";

interface Props {
  cell: CellState;
  page?: NotebookPage;
  /** The paper's claim whose verdict it opens with. */
  claim?: string;
}

export function FindingLink({ cell, page, claim }: Props): VNode {
  const { finding, source } = cell.rendering;
  return (
    <>
      {page && claim && <ClaimVerdict {...{ cell, page, claim }} />}
      <a class="finding" href={`#${cell.id}`} title={`${cell.number}. ${source}`}>
        {finding}
        {page?.staleness(cell) && " (out of date)"}
      </a>
    </>
  );
}

/** A verdict on other data or settings than the finding's would mislead, so it counts as not run. */
function ClaimVerdict({ cell, page, claim }: Required<Props>): VNode {
  const claims = page.cell("claims");
  const isAlike = !page.staleness(claims) && !claims.exhibit?.loaded === !cell.exhibit?.loaded;
  return (
    <>
      <Verdict outcome={isAlike ? claims.rendering.outcomes?.[claim] : undefined} />
      {". "}
    </>
  );
}
