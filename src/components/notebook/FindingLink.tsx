import type { VNode } from "preact";
import type { CellState } from "./cell.ts";
import type { NotebookPage } from "./page.ts";

export function FindingLink({ cell, page }: { cell: CellState; page?: NotebookPage }): VNode {
  const { finding, source } = cell.rendering;
  return (
    <a class="finding" href={`#${cell.id}`} title={`${cell.number}. ${source}`}>
      {finding}
      {page?.staleness(cell) && " (out of date)"}
    </a>
  );
}
