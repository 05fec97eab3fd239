import type { Pool } from "../runtime/pool.ts";
import type { Notebook } from "./cell.ts";
import type { NotebookRunner } from "./notebook-runner.ts";

/** What a notebook's worker holds once it is open. */
export interface OpenNotebook {
  notebook: Notebook;
  pool: Pool;
  runner: NotebookRunner;
  /** Set when the pool's cache holds the predictions that came with the site. */
  hasPredictions?: boolean;
  /** Has the pool time the device. Without it, times are those of a typical laptop. */
  calibrate?(): Promise<void>;
}
