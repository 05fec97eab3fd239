import { join } from "node:path";
import { type Command, Option } from "commander";
import type { Notebook } from "../../lib/cells/cell.ts";
import { NOTEBOOKS } from "../../lib/cells/notebooks.ts";
import { InputError } from "../../lib/core/errors.ts";
import type { Settings } from "../../lib/core/parameters.ts";
import { counted } from "../../lib/core/wording.ts";
import type { Destinations } from "../../platform/node/destinations.ts";
import { note, status } from "../../platform/node/log.ts";
import { saveFolder } from "../../platform/node/output.ts";
import { destinationsOf } from "../destinations.ts";
import { exhibitWriter } from "../exhibit-files.ts";
import { addCommand, addParameters, givenOptions } from "../options.ts";
import { shardName } from "../shards/file.ts";
import { mergeShards } from "../shards/merge.ts";
import { parseShare, type Share, writeShard } from "../shards/write.ts";
import { addInputFlags, showProgress } from "../study-inputs.ts";
import { announceTime, openRun, type RunFlags, type StudyRun } from "../study-run.ts";

interface Options extends RunFlags {
  shard?: Share;
  merge?: string[] | true;
  saveModels?: string;
  site?: string[];
}

export function register(program: Command): void {
  const parent = program.command("run").description("regenerate a paper's tables and figures, or compare sites");
  for (const notebook of Object.values(NOTEBOOKS)) {
    const { study, cells } = notebook;
    const command = addCommand(parent, study.id, study.title).requiredOption("--out <folder>", "where the exhibits go");
    addInputFlags(command, study);
    command
      .addOption(new Option("--only <exhibits...>", "run these alone").choices(cells.map(({ id }) => id)))
      .option(
        "--cache <folder>",
        "keep finished jobs here, so that a stopped run can go on; they hold words of the corpus",
      )
      .addOption(
        new Option("--shard <I/N>", "run share I of N, from 1, and write its results to --out for --merge")
          .argParser(parseShare)
          .conflicts("merge"),
      )
      .option("--merge [paths...]", "write the exhibits from the shards in these folders or files, or else in --out");
    if (notebook.modelFiles) {
      const help = "save the models here, for a site that keeps its notes to test with score --model";
      command.addOption(new Option("--save-models <folder>", help).conflicts(["shard", "merge"]));
    }
    addParameters(command, study.parameters).action((options) =>
      run(notebook, options, givenOptions(command, Object.keys(study.parameters)), destinationsOf(command)),
    );
  }
}

async function run(notebook: Notebook, options: Options, given: Settings, destinations: Destinations): Promise<void> {
  const { out, shard, merge, cache, saveModels } = options;
  if (options.site?.length === 1 && saveModels === undefined) {
    const remedy = "Give another --site, or --save-models for a site that keeps its notes to test them.";
    throw new InputError("This study compares two sites or more, and it was given one.", remedy);
  }
  for (const folder of [out, cache, saveModels]) if (folder !== undefined) await destinations.checkFolder(folder);
  if (shard) await destinations.checkFile(join(out, shardName({ study: notebook.study.id, ...shard })));
  if (merge) {
    const exhibits = await mergeShards(notebook, merge === true ? [out] : merge, options, given);
    const plan = { notebook, ids: exhibits.map(({ id }) => id), corpus: exhibits[0].record.corpus };
    const write = await exhibitWriter(out, plan, destinations);
    for (const exhibit of exhibits) await write(exhibit);
    return;
  }
  const opened = await openRun(notebook, options, given);
  try {
    await (shard ? writeShard(opened, shard, out) : runCells(opened, options, destinations));
  } finally {
    status("");
    opened.pool.close();
  }
}

async function runCells(run: StudyRun, { out, saveModels }: Options, destinations: Destinations): Promise<void> {
  const { notebook, cells, settings, pool, runner } = run;
  const { corpusKey: corpus } = await runner.setup(settings);
  const write = await exhibitWriter(out, { notebook, ids: cells.map(({ id }) => id), corpus }, destinations);
  await announceTime(pool, async () => (await runner.estimate(cells, settings))[cells.length]);
  if (saveModels !== undefined) await writeModels(run, saveModels);
  for (const cell of cells) await write(await runner.run(cell, settings, { onProgress: showProgress(cell) }));
}

async function writeModels({ runner, settings }: StudyRun, folder: string): Promise<void> {
  const models = await runner.modelFiles(settings, { onProgress: showProgress({ number: "Models" }) });
  const files = models.map(([path, content]) => ({ path, content }));
  await saveFolder(folder, files, { isPrivate: true });
  note(
    `Saved ${counted(files.length, "model")} in ${folder}. They hold words from their training text: send them only where those may go.`,
  );
}
