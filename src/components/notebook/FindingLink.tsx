import type { VNode } from "preact";
import type { CellState } from "./cell.ts";

export function FindingLink({ cell }: { cell: CellState }): VNode {
  const { finding, source } = cell.rendering;
  return (
    <a class="finding" href={`#${cell.id}`} title={`${cell.number}. ${source}`}>
      {finding}
    </a>
  );
}
