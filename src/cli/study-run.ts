import { availableParallelism } from "node:os";
import type { Cell, Notebook } from "../lib/cells/cell.ts";
import { NotebookRunner } from "../lib/cells/notebook-runner.ts";
import { resolveSettings, type Settings } from "../lib/core/parameters.ts";
import { duration } from "../lib/core/wording.ts";
import { MemoryCache } from "../lib/runtime/cache.ts";
import { Pool } from "../lib/runtime/pool.ts";
import { DiskCache } from "../platform/node/disk-cache.ts";
import { note } from "../platform/node/log.ts";
import { spawnThread } from "../platform/node/threads.ts";
import type { CommonOptions } from "./options.ts";
import { loadEncoders } from "./study-encoders.ts";
import { readInputs } from "./study-inputs.ts";

export interface RunFlags extends CommonOptions {
  out: string;
  only?: string[];
  cache?: string;
}

/** A study with its inputs read, ready to run as a whole or in part. */
export interface StudyRun {
  notebook: Notebook;
  cells: Cell[];
  pool: Pool;
  runner: NotebookRunner;
  asked: Settings;
  /** Those that were asked for, less the transformer where its encoder is lacking. */
  settings: Settings;
  lacksEncoder: boolean;
}

/** `given` are the settings that were named on the command line. */
export async function openRun(notebook: Notebook, options: RunFlags, given: Settings): Promise<StudyRun> {
  const { study } = notebook;
  const asked = resolveSettings(study.parameters, given);
  const cells = notebook.cells.filter(({ id }) => options.only?.includes(id) ?? true);
  const pool = new Pool(spawnThread, options.workers, options.cache ? new DiskCache(options.cache) : new MemoryCache());
  const runner = new NotebookRunner(notebook, pool);
  const inputs = await readInputs(study, options);
  runner.use(inputs);
  let lacksEncoder = false;
  if (await runner.needsEncoder(cells, asked)) {
    const encoders = await loadEncoders(study, options, "withoutEncoder" in study && !("models" in given));
    if (encoders) runner.use({ ...inputs, encoders });
    else lacksEncoder = true;
  }
  const settings = (lacksEncoder && study.withoutEncoder?.(asked)) || asked;
  const { caveats, warnings = [] } = await runner.setup(settings);
  for (const text of [...caveats, ...warnings.map((warning) => `warning: ${warning}`)]) note(text);
  return { notebook, cells, pool, runner, asked, settings, lacksEncoder };
}

/** Work of fewer seconds than this on a typical laptop is not worth timing the machine for. */
const BRIEF = 4;

/** `forecast` gives the seconds by what the pool knows of the machine. */
export async function announceTime(pool: Pool, forecast: () => number | Promise<number>): Promise<void> {
  if ((await forecast()) < BRIEF) return console.error("This should take a few seconds.");
  await pool.calibrate(availableParallelism());
  console.error(`This should take about ${duration(await forecast())}.`);
}
