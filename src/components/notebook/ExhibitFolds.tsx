import type { VNode } from "preact";
import { Button, trustedHtml } from "../shared/controls.tsx";
import { FormSettings } from "../shared/Setting.tsx";
import type { CellState } from "./cell.ts";
import type { NotebookPage } from "./page.ts";
import { RowFold } from "./RowFold.tsx";
import { Estimate, RunButton, SizeMenu } from "./RunControls.tsx";

export function FullFold({ cell }: { cell: CellState }): VNode {
  const { reading, full, fullName, data } = cell.partial.value ?? cell.rendering;
  return (
    <RowFold group={cell.id} name={fullName} printed>
      <p class="reading" data-part="reading">
        {reading}
      </p>
      <div class="output" data-part="full" {...trustedHtml(full)} />
      <details class="rows" open={!full}>
        <summary>The data, row by row</summary>
        <div class="data" data-part="data" {...trustedHtml(data)} />
      </details>
    </RowFold>
  );
}

export function SettingsFold({ cell, page }: { cell: CellState; page: NotebookPage }): VNode {
  const { settings } = page;
  const { controls } = cell.about;
  return (
    <RowFold group={cell.id} name="Settings" scripted lazy>
      <div class="settings">
        <FormSettings form={settings} parameters={settings.applicable(controls)} explained />
      </div>
      <div class="controls" data-part="controls">
        <RunButton class="primary" {...{ page, cell }} />
        <SizeMenu page={page} />
        <Estimate {...{ page, cell }} />
        {controls.length > 0 && (
          <Button class="link" data-action="reset" onClick={() => settings.reset(controls)}>
            Reset
          </Button>
        )}
      </div>
    </RowFold>
  );
}

export function CaveatsFold({ cell, page }: { cell: CellState; page?: NotebookPage }): VNode {
  const own = cell.rendering.notes.filter((note) => !page?.sharedCaveats.value.has(note));
  return (
    <RowFold group={cell.id} name={own.length ? `Caveats (${own.length})` : "Caveats"} printed>
      <ul class="notes" data-part="notes">
        {own.map((note) => (
          <li key={note}>{note}</li>
        ))}
      </ul>
      {page && (
        <p class="elsewhere">
          {own.length ? "See also" : "It has only"}{" "}
          <a href="#caveats">the caveats that it shares with other exhibits</a>.
        </p>
      )}
    </RowFold>
  );
}
