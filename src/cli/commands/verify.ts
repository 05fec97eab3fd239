import { availableParallelism } from "node:os";
import type { Command } from "commander";
import { findCell, type Notebook } from "../../lib/cells/cell.ts";
import type { Exhibit } from "../../lib/cells/exhibit.ts";
import { NotebookRunner } from "../../lib/cells/notebook-runner.ts";
import { NOTEBOOKS } from "../../lib/cells/notebooks.ts";
import type { Verification } from "../../lib/cells/records/verdict.ts";
import { ownExhibits, Verifier } from "../../lib/cells/records/verifier.ts";
import { InputError } from "../../lib/core/errors.ts";
import { counted, duration, listed } from "../../lib/core/wording.ts";
import { MemoryCache } from "../../lib/runtime/cache.ts";
import { Pool } from "../../lib/runtime/pool.ts";
import { plain, status } from "../../platform/node/log.ts";
import { spawnThread } from "../../platform/node/threads.ts";
import { addCommand, type CommonOptions } from "../options.ts";
import { readRunFile } from "../run-file.ts";
import { loadEncoders, withNamedEncoders } from "../study-encoders.ts";
import { addInputFlags, corpusFlags, flagOf, readInputs, showProgress } from "../study-inputs.ts";
import { print, printJson } from "../terminal.ts";

interface Options extends CommonOptions {
  only?: string[];
  spot?: boolean;
  json?: boolean;
}

/** Exit statuses. A record that cannot be verified counts as a failure. */
const FAILED = 1;
const DIFFERENT = 2;

export function register(program: Command): void {
  const command = addCommand(program, "verify <record>", "compute a run record again, and say whether it is the same");
  for (const { study } of Object.values(NOTEBOOKS)) addInputFlags(command, study);
  command
    .option("--only <exhibits...>", "verify these alone")
    .option("--spot", "compute only a part of each long exhibit, where it has one that can be computed by itself")
    .option("--json", "print JSON")
    .action(verify);
}

async function verify(path: string, options: Options): Promise<void> {
  const run = await readRunFile(path);
  const notebook = NOTEBOOKS[run.study];
  const exhibits = choose(run.exhibits, options.only);
  checkCorpora(notebook, options);
  const pool = new Pool(spawnThread, options.workers, new MemoryCache());
  const runner = new NotebookRunner(notebook, pool);
  const verifier = new Verifier(notebook, runner);
  const inputs = await readInputs(notebook.study, options);
  runner.use(await withNamedEncoders(notebook.study, options, inputs));

  const results: Verification[] = [];
  try {
    await pool.calibrate(availableParallelism());
    for (const exhibit of exhibits) {
      const cell = findCell(notebook, exhibit.id);
      const { refusal, spot, seconds, needsEncoder } = await verifier.prospect(exhibit, options.spot ?? false);
      if (!refusal) {
        if (needsEncoder && !spot) runner.use({ ...inputs, encoders: await loadEncoders(notebook.study, options) });
        console.error(`${cell.number}: up to about ${duration(spot?.seconds ?? seconds)}.`);
      }
      const result = refusal ?? (await verifier.verify(exhibit, Boolean(spot), { onProgress: showProgress(cell) }));
      status("");
      results.push(result);
      if (!options.json) await print(`${plain(`${cell.number}. ${result.headline}. ${result.detail}`)}\n`);
    }
  } finally {
    status("");
    pool.close();
  }
  if (options.json) await printJson(results);
  if (results.some(({ verdict }) => verdict === "different")) process.exitCode = DIFFERENT;
  else if (results.some(({ verdict }) => verdict === "not verifiable")) process.exitCode = FAILED;
}

function choose(all: Exhibit[], only?: string[]): Exhibit[] {
  const ids = all.map(({ id }) => id);
  const missing = only?.filter((id) => !ids.includes(id)) ?? [];
  if (missing.length) throw new InputError(`The record has no ${listed(missing)}.`, `It has ${listed(ids)}.`);
  if (only) return all.filter(({ id }) => only.includes(id));
  const own = ownExhibits(all);
  if (own.length < all.length)
    console.error(`Left out unless --only names them: ${counted(all.length - own.length, "precomputed exhibit")}.`);
  return own;
}

function checkCorpora({ study }: Notebook, options: Options): void {
  const others = Object.values(NOTEBOOKS).flatMap((each) => (each.study === study ? [] : corpusFlags(each.study)));
  const stray = others.find((id) => flagOf(options, id));
  if (!stray) return;
  throw new InputError(
    `This is a record of the ${study.id} study, which has no --${stray}.`,
    `Use ${listed(corpusFlags(study).map((id) => `--${id}`))}.`,
  );
}
