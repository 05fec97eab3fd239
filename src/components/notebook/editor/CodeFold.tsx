import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { Button } from "../../shared/controls.tsx";
import { useAnswer } from "../../shared/use-answer.ts";
import { href } from "../../site.ts";
import type { CellState } from "../cell.ts";
import { fetched } from "../fetched.ts";
import { lazy } from "../lazy.tsx";
import type { NotebookPage } from "../page.ts";
import type { EditorKind } from "./ExhibitEditor.tsx";

const ExhibitEditor = lazy(async () => (await import("./ExhibitEditor.tsx")).ExhibitEditor);

const OPENERS: [EditorKind, string][] = [
  ["starter", "Try a short starter"],
  ["drawing", "Edit the drawing code"],
];

/** A file under src/lib, fetched when it is opened. Without a script it is a link. */
function Listing({ path }: { path: string }): VNode {
  const [wasOpened, setOpened] = useState(false);
  const url = href(`code/${path}.txt`);
  const { value: text } = useAnswer(async () => wasOpened && (await fetched(url)).text(), [wasOpened]);
  return (
    <details class="listing" onToggle={() => setOpened(true)}>
      <summary>src/lib/{path}</summary>
      {text ? <pre tabIndex={0}>{text}</pre> : <a href={url}>Open the file</a>}
    </details>
  );
}

function Editors({ page, cell }: { page: NotebookPage; cell: CellState }): VNode {
  const [editor, setEditor] = useState<{ kind?: EditorKind }>();
  return (
    <div class="editors scripted">
      <div class="controls">
        {OPENERS.map(([kind, words]) => (
          <Button
            aria-expanded={kind === editor?.kind}
            onClick={() => setEditor(kind === editor?.kind ? {} : { kind })}
          >
            {words}
          </Button>
        ))}
      </div>
      {editor && <ExhibitEditor page={page} cell={cell} kind={editor.kind} />}
    </div>
  );
}

/** The files that compute and draw an exhibit and, in a notebook, editors on its rows. */
export function CodeFold({ page, cell }: { page?: NotebookPage; cell: CellState }): VNode {
  return (
    <>
      {page && <Editors page={page} cell={cell} />}
      <p class="hint">The files that compute and draw it:</p>
      {cell.about.code.map((path) => (
        <Listing path={path} />
      ))}
    </>
  );
}
