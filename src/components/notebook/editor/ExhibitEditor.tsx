import type { VNode } from "preact";
import { useMemo } from "preact/hooks";
import { getOrCreate } from "../../../lib/core/collections.ts";
import { useAnswer } from "../../shared/use-answer.ts";
import type { CellState } from "../cell.ts";
import type { NotebookPage } from "../page.ts";
import { catalogueFor } from "./catalogue.ts";
import { PadView } from "./PadView.tsx";
import { Pad } from "./pad.ts";

export type EditorKind = "starter" | "drawing";

interface Props {
  page: NotebookPage;
  cell: CellState;
  /** With none it is closed, and keeps the code of both. */
  kind?: EditorKind;
}

/** One of the two editors under an exhibit. */
export function ExhibitEditor({ page, cell, kind }: Props): VNode | null {
  const pads = useMemo(() => new Map<EditorKind, Pad>(), []);
  const { value: catalogue, error } = useAnswer(() => catalogueFor(page), [kind]);
  if (!kind || !catalogue) return kind && error ? <p class="problem">{error}</p> : null;
  const program = catalogue.exhibits[cell.id][kind];
  const [title, name] = [`${cell.number}, edited`, `${cell.id}-${kind === "drawing" ? "edited" : kind}`];
  const pad = getOrCreate(pads, kind, () => new Pad(page, { program, title, name, own: cell.id }));
  return (
    <>
      <p class="hint">
        {kind === "drawing"
          ? `A copy of src/lib/${program.path}, without its types.`
          : "Plot, aq (arquero), rows and findings are at hand."}{" "}
        The exhibit above stays as it is.
      </p>
      <PadView key={kind} pad={pad} />
    </>
  );
}
