import type { VNode } from "preact";
import { duration } from "../../lib/core/wording.ts";
import { Button, Menu, type MenuOption } from "../shared/controls.tsx";
import type { CellState } from "./cell.ts";
import type { NotebookPage } from "./page.ts";

const SIZES: MenuOption[] = [
  ["quick", "Quick"],
  ["paper", "Full size"],
];

interface Props {
  page: NotebookPage;
  /** Without one, they are for all the exhibits. */
  cell?: CellState;
}

export function RunButton({ page, cell, onRun, ...rest }: Props & { class: string; onRun?(): void }): VNode {
  const { queue } = page;
  const isBusy = cell ? cell.state.value !== "idle" : queue.isBusy;
  const press = (): void => {
    if (isBusy) queue.stop();
    else {
      queue.add(cell ? [cell] : page.cells);
      onRun?.();
    }
  };
  return (
    <Button data-action="run" aria-describedby={cell && `${cell.id}-title`} onClick={press} {...rest}>
      {isBusy ? "Stop" : cell ? "Run" : "Run all"}
    </Button>
  );
}

export function SizeMenu({ page: { settings } }: Props): VNode {
  return (
    <Menu
      aria-label="Size"
      title={settings.parameters.preset.help}
      data-setting="preset"
      options={SIZES}
      value={String(settings.values.preset)}
      onChange={(size) => settings.set("preset", size)}
    />
  );
}

export function Estimate({ page: { estimates }, cell }: Props): VNode {
  const seconds = estimates.seconds(cell);
  return (
    <span class="estimate" data-part="estimate">
      {seconds !== undefined && (
        <>
          <span>about </span>
          {duration(seconds)}
          {!estimates.measured.value && <span> on a typical laptop</span>}
        </>
      )}
    </span>
  );
}
