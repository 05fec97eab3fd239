import type { Pool } from "../runtime/pool.ts";
import type { Notebook } from "./cell.ts";
import type { NotebookRunner } from "./notebook-runner.ts";

/** Workers hold their last corpus, so they are ended when no run follows within this many milliseconds. */
export const IDLE_TIME = 20_000;

/** What a notebook's worker holds once it is open. */
export interface OpenNotebook {
  notebook: Notebook;
  pool: Pool;
  runner: NotebookRunner;
  /** Has the pool time the device. Without it, times are those of a typical laptop. */
  calibrate?(): Promise<void>;
}
