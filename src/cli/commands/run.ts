import { join } from "node:path";
import { type Command, Option } from "commander";
import type { Notebook } from "../../lib/cells/cell.ts";
import { NOTEBOOKS } from "../../lib/cells/notebooks.ts";
import type { Settings } from "../../lib/core/parameters.ts";
import type { Destinations } from "../../platform/node/destinations.ts";
import { status } from "../../platform/node/log.ts";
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
      )
      .addOption(
        new Option("--shard <I/N>", "run share I of N, from 1, and write its results to --out for --merge")
          .argParser(parseShare)
          .conflicts("merge"),
      )
      .option("--merge [paths...]", "write the exhibits from the shards in these folders or files, or else in --out");
    addParameters(command, study.parameters).action((options) =>
      run(notebook, options, givenOptions(command, Object.keys(study.parameters)), destinationsOf(command)),
    );
  }
}

async function run(notebook: Notebook, options: Options, given: Settings, destinations: Destinations): Promise<void> {
  const { out, shard, merge, cache } = options;
  for (const folder of cache ? [out, cache] : [out]) await destinations.checkFolder(folder);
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
    await (shard ? writeShard(opened, shard, out) : runCells(opened, out, destinations));
  } finally {
    status("");
    opened.pool.close();
  }
}

async function runCells(run: StudyRun, folder: string, destinations: Destinations): Promise<void> {
  const { notebook, cells, settings, pool, runner } = run;
  const { corpusKey: corpus } = await runner.setup(settings);
  const write = await exhibitWriter(folder, { notebook, ids: cells.map(({ id }) => id), corpus }, destinations);
  await announceTime(pool, async () => (await runner.estimate(cells, settings))[cells.length]);
  for (const cell of cells) await write(await runner.run(cell, settings, { onProgress: showProgress(cell) }));
}
