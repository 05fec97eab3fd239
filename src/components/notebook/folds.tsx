import type { VNode } from "preact";
import { Fold, trustedHtml } from "../shared/controls.tsx";
import type { CellState } from "./cell.ts";
import { CodeFold } from "./editor/CodeFold.tsx";
import { lazy } from "./lazy.tsx";
import type { NotebookPage } from "./page.ts";
import { RowFold } from "./RowFold.tsx";
import { Verify } from "./records/Verify.tsx";

const Exports = lazy(async () => (await import("./export/Exports.tsx")).Exports);
const RecordsPanel = lazy(async () => (await import("./records/RecordsPanel.tsx")).RecordsPanel);
const OwnCells = lazy(async () => (await import("./editor/OwnCells.tsx")).OwnCells);

/** An exhibit's code, record and exports. One of another study than the page's has no page. */
export function MoreFolds({ cell, page }: { cell: CellState; page?: NotebookPage }): VNode {
  return (
    <>
      <RowFold group={cell.id} name="Code">
        <CodeFold {...{ cell, page }} />
      </RowFold>
      <RowFold group={cell.id} name="Record">
        <div data-part="record" {...trustedHtml(cell.rendering.record)} />
        {page && <Verify {...{ cell, page }} />}
      </RowFold>
      <RowFold group={cell.id} name="Export" scripted lazy>
        <Exports {...{ cell, page }} />
      </RowFold>
    </>
  );
}

export function RecordsFold({ page }: { page: NotebookPage }): VNode {
  return (
    <Fold summary="Save, load and compare results">
      <RecordsPanel page={page} />
    </Fold>
  );
}

export function OwnCellsFold({ page }: { page: NotebookPage }): VNode {
  return (
    <Fold summary="Ask a question of your own">
      <OwnCells page={page} />
    </Fold>
  );
}
