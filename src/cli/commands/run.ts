import { mkdir } from "node:fs/promises";
import { type Command, Option } from "commander";
import type { Notebook } from "../../lib/cells/cell.ts";
import type { Exhibit } from "../../lib/cells/exhibit.ts";
import { NOTEBOOKS } from "../../lib/cells/notebooks.ts";
import type { Settings } from "../../lib/core/parameters.ts";
import { status } from "../../platform/node/log.ts";
import { saveExhibits } from "../exhibit-files.ts";
import { addCommand, addParameters } from "../options.ts";
import { mergeShards } from "../shards/merge.ts";
import { parseShare, type Share, writeShard } from "../shards/write.ts";
import { addInputFlags, showProgress } from "../study-inputs.ts";
import { announceTime, openRun, type RunOptions, type StudyRun } from "../study-run.ts";

interface Options extends RunOptions {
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
    addParameters(command, study.parameters).action((options) => {
      const named = Object.keys(study.parameters).filter((name) => command.getOptionValueSource(name) !== "default");
      return run(notebook, options, Object.fromEntries(named.map((name) => [name, options[name]])));
    });
  }
}

async function run(notebook: Notebook, options: Options, given: Settings): Promise<void> {
  const { out, shard, merge } = options;
  if (merge)
    return saveExhibits(notebook, await mergeShards(notebook, merge === true ? [out] : merge, options, given), out);
  const opened = await openRun(notebook, options, given);
  await mkdir(out, { recursive: true });
  try {
    await (shard ? writeShard(opened, shard, out) : saveExhibits(notebook, runCells(opened), out));
  } finally {
    status("");
    opened.pool.close();
  }
}

async function* runCells({ cells, settings, pool, runner }: StudyRun): AsyncIterable<Exhibit> {
  await announceTime(pool, async () => (await runner.estimate(cells, settings))[cells.length]);
  for (const cell of cells) {
    const exhibit = await runner.run(cell, settings, { onProgress: showProgress(cell) });
    status("");
    yield exhibit;
  }
}
