import { thousands } from "../../lib/core/wording.ts";
import type { TableCell, View, ViewBlock } from "../../lib/views/view.ts";
import { MOST } from "./protocol.ts";

/** As much of a view as a page can show and stay responsive, and what that leaves out. */
export function cutView(view: View): { view: View; cuts: string[] } {
  const left = { blocks: MOST.blocks, panels: MOST.panels, characters: MOST.drawingCharacters, cells: MOST.tableCells };
  const cuts = new Set<string>();
  const fits = (budget: keyof typeof left, size: number, words: string): boolean => {
    left[budget] -= size;
    if (left[budget] < 0) cuts.add(words);
    return left[budget] >= 0;
  };
  const rows = (all: TableCell[][]): TableCell[][] =>
    all.filter((row) => fits("cells", row.length || 1, `Tables are cut after ${thousands(MOST.tableCells)} cells.`));
  const cutBlock = (block: ViewBlock): ViewBlock[] => {
    if (!fits("blocks", 1, `Only the first ${MOST.blocks} tables and figures are shown.`)) return [];
    if (block.kind === "table") {
      const head = rows(block.head);
      const sections = block.sections.map(rows).filter(({ length }) => length);
      return head.length < block.head.length ? [] : [{ ...block, head, sections }];
    }
    const panels = block.panels.filter(
      ({ svg, narrow }) =>
        fits("panels", 1, `Only the first ${MOST.panels} drawings are shown.`) &&
        fits(
          "characters",
          svg.length + (narrow?.svg.length ?? 0),
          "A drawing is left out, as it has too many marks. Filter or summarise the rows.",
        ),
    );
    return block.panels.length && !panels.length ? [] : [{ ...block, panels }];
  };
  const cutLines = (lines: ViewBlock[][]): ViewBlock[][] =>
    lines.map((line) => line.flatMap(cutBlock)).filter(({ length }) => length);
  // An edit may touch the opening picture or the rest, so both are in view.
  const lines = cutLines([...(view.opening ?? []), ...view.lines]);
  const folded = view.folded && { title: view.folded.title, lines: cutLines(view.folded.lines) };
  return { view: { lines, folded, remarks: (view.remarks ?? []).slice(0, 20) }, cuts: [...cuts] };
}
