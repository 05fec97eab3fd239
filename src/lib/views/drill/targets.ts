import type { DrillTarget } from "../../studies/drill/subject.ts";
import { allBlocks, type View } from "../view.ts";

/** In the order of the hooks in the view's HTML. A hook is known by its position alone, so the page holds no label. */
export function targetsOf(view: View): DrillTarget[] {
  return [...(view.opening ?? []).flat(), ...allBlocks(view)].flatMap((block) =>
    block.kind === "table"
      ? [block.head, ...block.sections].flat(2).flatMap(({ drill }) => drill ?? [])
      : block.panels.flatMap(({ targets = [], narrow }) => [...targets, ...(narrow?.targets ?? [])]),
  );
}
