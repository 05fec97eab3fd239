import type { VNode } from "preact";
import { useRef } from "preact/hooks";
import type { NotebookPage } from "./page.ts";
import { RowFold } from "./RowFold.tsx";
import { useAnchor } from "./use-anchor.ts";

/** What the chosen data do not show, and all else that holds for several exhibits. */
export function PageCaveats({ page }: { page: NotebookPage }): VNode {
  const caveat = page.settings.evidence?.caveat;
  const others = [...page.sharedCaveats.value].filter(([note]) => note !== caveat);
  const root = useRef<HTMLDivElement>(null);
  useAnchor("caveats", () => root.current?.querySelector("details")?.setAttribute("open", ""));
  return (
    <div class="fold-row" id="caveats" ref={root}>
      <p>
        {caveat ? (
          <>
            Results arrive computed at full size; Run computes them again here, at the size chosen.
            <br />
            {caveat}
          </>
        ) : (
          <>
            <a href="#run">Your annotated notes</a> stay on this device. Run the exhibits to see their results.
          </>
        )}
      </p>
      <RowFold group="caveats" name={`Caveats and credits (${others.length})`} printed>
        <ul class="notes">
          {others.map(([note, numbers]) => (
            <li key={note}>
              {note} {numbers.length > 0 && <span>({numbers.join(", ")})</span>}
            </li>
          ))}
        </ul>
      </RowFold>
    </div>
  );
}
