import { signal } from "@preact/signals";
import type { VNode } from "preact";
import { useEffect, useMemo } from "preact/hooks";
import type { Row } from "../../../lib/studies/study.ts";
import { viewHtml } from "../../../lib/views/html.ts";
import { rowsCsv } from "../../../lib/views/rows.ts";
import type { View } from "../../../lib/views/view.ts";
import { Button, trustedHtml } from "../../shared/controls.tsx";
import { saveFile } from "../export/files.ts";
import type { PadResult } from "./pad.ts";
import { sanitised, withImages } from "./picture.ts";

const themeChanges = signal(0);
matchMedia("(prefers-color-scheme: dark)").addEventListener("change", () => themeChanges.value++);

/** The CSV's own last column has that name, and so may a column of the reader's: a site is called "source". */
function withoutSourceColumn(row: Row): Row {
  return Object.fromEntries(Object.entries(row).map(([name, value]) => [name === "source" ? "source_" : name, value]));
}

function Pictures({ view }: { view: View }): VNode {
  const shown = useMemo(() => withImages(view), [view, themeChanges.value]);
  useEffect(() => shown.release, [shown]);
  // The renderer escapes every text, and the only markup that it is handed is ours.
  return <div {...trustedHtml(viewHtml(shown.view))} />;
}

/** What edited code gave, marked as such. Drawings are sanitised and shown as images, and all else as text. */
export function EditedResult({
  name,
  result,
  staleness,
}: {
  name: string;
  result: PadResult;
  staleness: string;
}): VNode {
  const { view, svg, text, rows, cuts, source, caveats } = result;
  return (
    <div class={staleness ? "edited stale" : "edited"}>
      <p class="source">
        <b>{source}</b>
        <strong>{staleness}</strong>
      </p>
      {cuts.map((cut) => (
        <p class="problem">{cut}</p>
      ))}
      <div class="edited-body">{view ? <Pictures view={view} /> : <pre tabIndex={0}>{text}</pre>}</div>
      <ul class="notes">
        {[...caveats, ...(view?.remarks ?? [])].map((note) => (
          <li>{note}</li>
        ))}
      </ul>
      {(svg || rows.length > 0) && (
        <p class="controls">
          <span class="hint">Download this result</span>
          {svg && (
            <Button class="link" onClick={() => saveFile(name, "svg", sanitised(svg))}>
              SVG
            </Button>
          )}
          {rows.length > 0 && (
            <Button class="link" onClick={() => saveFile(name, "csv", rowsCsv(rows.map(withoutSourceColumn), source))}>
              CSV
            </Button>
          )}
        </p>
      )}
    </div>
  );
}
