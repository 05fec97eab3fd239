import type { Signal } from "@preact/signals";
import type { Exhibit } from "../../lib/cells/exhibit.ts";
import type { Rendering } from "../../lib/cells/present.ts";
import type { CellState } from "./cell.ts";
import type { NotebookConnection } from "./connection.ts";
import type { PageDescription } from "./description.ts";
import type { RunQueue } from "./queue.ts";
import type { NotebookSettings } from "./settings.ts";

/** What the parts of a notebook's state may use of the whole. */
export interface NotebookContext {
  readonly description: PageDescription;
  readonly connection: NotebookConnection;
  readonly settings: NotebookSettings;
  readonly cells: CellState[];
  readonly queue: RunQueue;
  readonly isDrawerOpen: Signal<boolean>;
  readonly inputs: string;
  shown(cell: CellState): Promise<{ exhibit: Exhibit; stored: boolean }>;
  render(exhibit: Exhibit, stored: boolean): Promise<Rendering>;
  say(message: string, isFailure?: boolean): void;
  inputsChanged(mayFetch?: boolean): void;
}
