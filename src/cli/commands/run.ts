import { mkdir } from "node:fs/promises";
import { join } from "node:path";
import { type Command, Option } from "commander";
import type { Notebook } from "../../lib/cells/cell.ts";
import { type Exhibit, runJson, sourceOf } from "../../lib/cells/exhibit.ts";
import { NOTEBOOKS } from "../../lib/cells/notebooks.ts";
import { Presentation } from "../../lib/cells/present.ts";
import { reportHtml } from "../../lib/cells/records/report.ts";
import { Workbench } from "../../lib/cells/workbench.ts";
import { resolveSettings, type Settings } from "../../lib/core/parameters.ts";
import { duration } from "../../lib/core/wording.ts";
import { MemoryCache } from "../../lib/runtime/cache.ts";
import { Pool } from "../../lib/runtime/pool.ts";
import { withoutTransformer } from "../../lib/studies/portability/parameters.ts";
import { DiskCache } from "../disk-cache.ts";
import { plain, print, save, status } from "../io.ts";
import { addCommand, addParameters, type CommonOptions } from "../options.ts";
import { loadEncoders } from "../study-encoders.ts";
import { addInputFlags, flagOf, readInputs, showProgress } from "../study-inputs.ts";
import { spawnThread } from "../threads.ts";

interface Options extends CommonOptions {
  out: string;
  only?: string[];
  cache?: string;
}

export function register(program: Command): void {
  const parent = program.command("run").description("regenerate a paper's tables and figures");
  for (const notebook of Object.values(NOTEBOOKS)) {
    const { study, cells } = notebook;
    const command = addCommand(parent, study.id, study.title).requiredOption("--out <folder>", "where the exhibits go");
    addInputFlags(command, study);
    command
      .addOption(new Option("--only <exhibits...>", "run these alone").choices(cells.map(({ id }) => id)))
      .option(
        "--cache <folder>",
        "keep finished jobs here, so that a stopped run can go on; they hold words of the corpus",
      );
    addParameters(command, study.parameters).action((options) =>
      run(notebook, options, command.getOptionValueSource("models") === "default"),
    );
  }
}

async function run(notebook: Notebook, options: Options, hasDefaultModels: boolean): Promise<void> {
  const { study } = notebook;
  let settings = resolveSettings(study.parameters, options as unknown as Settings);
  const cells = notebook.cells.filter(({ id }) => options.only?.includes(id) ?? true);
  const pool = new Pool(spawnThread, options.workers, options.cache ? new DiskCache(options.cache) : new MemoryCache());
  const workbench = new Workbench(notebook, pool);
  const inputs = await readInputs(study, options);
  workbench.use(inputs);
  if (await workbench.needsEncoder(cells, settings)) {
    const encoders = await loadEncoders(study.encoders ?? [], (name) => flagOf(options, name), hasDefaultModels);
    if (encoders) workbench.use({ ...inputs, encoders });
    else settings = withoutTransformer(settings);
  }
  for (const caveat of (await workbench.setup(settings)).caveats) console.error(plain(caveat));
  await mkdir(options.out, { recursive: true });
  const seconds = (await workbench.estimate(cells, settings))[cells.length];
  console.error(`This should take about ${duration(seconds / options.workers)}.`);

  const exhibits: Exhibit[] = [];
  try {
    for (const cell of cells) {
      const exhibit = await workbench.run(cell, settings, { onProgress: showProgress(cell) });
      status("");
      exhibits.push(exhibit);
      await saveExhibit(notebook, exhibit, options.out);
      await save(join(options.out, "run.json"), runJson(study.id, exhibits));
      await save(join(options.out, "report.html"), reportHtml(notebook, exhibits));
      await print(`${cell.number}: ${join(options.out, cell.id)}.* (${duration(exhibit.record.seconds)})\n`);
    }
  } finally {
    status("");
    pool.close();
  }
}

async function saveExhibit(notebook: Notebook, exhibit: Exhibit, folder: string): Promise<void> {
  const presentation = new Presentation(notebook, exhibit, false);
  for (const [name, rows] of presentation.tables) await save(join(folder, `${name}.csv`), presentation.csv(rows));
  for (const format of ["svg", "tex", "md"] as const)
    await save(join(folder, `${exhibit.id}.${format}`), presentation.export(format));
  if (exhibit.id !== "claims") return;
  const { rows: claims, ...rest } = exhibit.findings;
  await save(
    join(folder, "claims.json"),
    `${JSON.stringify({ source: sourceOf(exhibit, false), claims, ...rest }, null, 2)}\n`,
  );
}
