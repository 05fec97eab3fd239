import type { Exhibit } from "../../lib/cells/exhibit.ts";
import type { Rendering } from "../../lib/cells/present.ts";
import type { CellElement } from "./cell.ts";
import type { NotebookConnection } from "./connection.ts";
import type { PageDescription } from "./description.ts";
import type { ExtraInputs } from "./extras.ts";
import type { RunQueue } from "./queue.ts";
import type { SettingsState } from "./settings.ts";

/** What the tools of a notebook page may use of it. */
export interface NotebookContext {
  readonly description: PageDescription;
  readonly connection: NotebookConnection;
  readonly settings: SettingsState;
  readonly cells: readonly CellElement[];
  readonly queue: RunQueue;
  readonly extras: Pick<ExtraInputs, "provideEncoder" | "cancel">;
  /** Names the reader's files as they are now. */
  readonly revision: string;
  /** The same, or empty if the chosen data use none of them. */
  readonly inputs: string;
  /** Hands the worker the chosen data, fetching them if need be. It comes before anything that plans jobs. */
  provideData(): Promise<void>;
  render(exhibit: Exhibit, stored: boolean): Promise<Rendering>;
  /** The exhibit that came with the site. */
  stored(cell: CellElement): Promise<Exhibit>;
  /** The exhibit that a cell shows, and whether that is the one that came with the site. */
  shown(cell: CellElement): Promise<{ exhibit: Exhibit; stored: boolean }>;
}
