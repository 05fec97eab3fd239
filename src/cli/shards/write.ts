import { join } from "node:path";
import { planKey } from "../../lib/cells/notebook-runner.ts";
import { InputError } from "../../lib/core/errors.ts";
import { hashOf } from "../../lib/core/hash.ts";
import { counted, duration, thousands } from "../../lib/core/wording.ts";
import { partition } from "../../lib/runtime/partition.ts";
import { plain, status } from "../../platform/node/log.ts";
import { save } from "../../platform/node/output.ts";
import { showProgress } from "../study-inputs.ts";
import { announceTime, type StudyRun } from "../study-run.ts";
import { print } from "../terminal.ts";
import { MOST_SHARDS, packShard, shardName } from "./file.ts";

export interface Share {
  index: number;
  count: number;
}

export function parseShare(text: string): Share {
  const [index, count] = /^(\d+)\/(\d+)$/.exec(text.trim())?.slice(1).map(Number) ?? [];
  if (index >= 1 && index <= count && count <= MOST_SHARDS) return { index, count };
  throw new InputError(
    `"${plain(text)}" is not a value for --shard.`,
    `Use I/N, such as 2/8, with I from 1 to N and N at most ${thousands(MOST_SHARDS)}.`,
  );
}

/** Runs one share of the exhibits' jobs, and saves the results that the exhibits read. */
export async function writeShard(run: StudyRun, { index, count }: Share, folder: string): Promise<void> {
  const { notebook, cells, pool, runner, settings, asked, lacksEncoder } = run;
  const setup = await runner.setup(settings);
  const plans = cells.map((cell) => cell.plan(setup));
  const shares = partition(
    plans.flatMap(({ jobs }) => jobs),
    count,
  );
  const jobs = shares[index - 1];
  const number = `Shard ${index} of ${count}`;
  await announceTime(pool, () => pool.forecast([jobs]));
  const started = performance.now();
  const results = await pool.run(jobs, { onProgress: showProgress({ number }) });
  status("");
  const shard = {
    ...{ study: notebook.study.id, index, count, settings: asked, lacksEncoder, corpus: setup.corpusKey },
    generator: notebook.study.generator?.version,
    exhibits: Object.fromEntries(cells.map(({ id }, i) => [id, planKey(plans[i])])),
    partition: hashOf(shares.map((share) => share.map(({ key }) => key))),
    seconds: Math.round(performance.now() - started) / 1000,
    workers: pool.size,
    results: new Map(jobs.map((each) => [each.key, results.get(each)])),
  };
  const path = join(folder, shardName(shard));
  await save(path, packShard(shard));
  await print(`${number}: ${path} (${counted(jobs.length, "result")}, ${duration(shard.seconds)})\n`);
}
