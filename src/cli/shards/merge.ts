import type { Cell, Notebook } from "../../lib/cells/cell.ts";
import { dataNames } from "../../lib/cells/evidence.ts";
import type { Exhibit } from "../../lib/cells/exhibit.ts";
import { exhibitOf, planKey } from "../../lib/cells/notebook-runner.ts";
import { InputError } from "../../lib/core/errors.ts";
import type { Job } from "../../lib/core/jobs.ts";
import { sum } from "../../lib/core/math.ts";
import { resolveSettings, type Settings } from "../../lib/core/parameters.ts";
import { listed } from "../../lib/core/wording.ts";
import { neededInTurn } from "../../lib/runtime/forecast.ts";
import { otherVersion } from "../../lib/studies/generators.ts";
import type { Plan, Setup, Study } from "../../lib/studies/study.ts";
import { note, plain } from "../../platform/node/log.ts";
import { withNamedEncoders } from "../study-encoders.ts";
import { corpusFlags, readInputs } from "../study-inputs.ts";
import type { RunFlags } from "../study-run.ts";
import { type FoundShard, gatherShards, otherSettings } from "./gather.ts";

/** The exhibits of a sharded run. It runs no job. `given` are the settings that were named on the command line. */
export async function mergeShards(
  notebook: Notebook,
  paths: string[],
  options: RunFlags,
  given: Settings,
): Promise<Exhibit[]> {
  const { study } = notebook;
  const shards = await gatherShards(study, paths);
  const [first] = shards;
  const settings = settingsOf(study, first, given);
  const cells = cellsOf(notebook, first, options.only);
  const inputs = await withNamedEncoders(study, options, await readInputs(study, options));
  const setup = await study.prepare(inputs, settings);
  const plans = cells.map((cell) => cell.plan(setup));
  checkCorpus(study, setup, first);
  const other = cells.find(({ id }, i) => planKey(plans[i]) !== first.exhibits[id]);
  if (other) {
    throw new InputError(
      `The shards hold other jobs than those that ${other.number} needs here.`,
      "Merge with the release of Spanbook that wrote them, and give the unlabelled notes, vectors, terms and encoders that they had.",
    );
  }
  const values = new Map(shards.flatMap(({ results }) => [...results]));
  const absent = plans.flatMap(({ jobs }) => jobs).find(({ key }) => !values.has(key));
  if (absent) throw new InputError(`No shard holds the result of "${plain(absent.title)}".`, "Run the shards again.");

  for (const caveat of setup.caveats) note(caveat);
  const results = { get: <T>({ key }: Job<T>) => values.get(key) as T, complete: true };
  const efforts = effortsOf(plans, shards);
  return cells.map(({ id }, i) => ({
    ...exhibitOf(study, { id, setup, settings, plan: plans[i] }, results, () => efforts[i]),
    ...dataNames(notebook.evidence, inputs.corpora),
  }));
}

function settingsOf(study: Study, shard: FoundShard, given: Settings): Settings {
  const others = otherSettings(study, shard, given);
  if (others.length) {
    throw new InputError(
      `The shards were run with ${others.join("; ")}.`,
      "Leave the settings out, and those of the shards are taken.",
    );
  }
  const settings = resolveSettings(study.parameters, { ...shard.settings, ...given });
  if (!shard.lacksEncoder) return settings;
  console.error("warning: The transformer is left out. The shards were run without its encoder.");
  return study.withoutEncoder?.(settings) ?? settings;
}

function cellsOf({ cells }: Notebook, shard: FoundShard, only?: string[]): Cell[] {
  const held = Object.keys(shard.exhibits);
  const ids = only ?? held;
  const absent = ids.filter((id) => !held.includes(id));
  if (absent.length) {
    throw new InputError(
      `The shards were run for ${listed(held)}, and not for ${listed(absent)}.`,
      "Leave out --only, or run the shards again with it.",
    );
  }
  const unknown = ids.filter((id) => !cells.some((cell) => cell.id === id));
  if (unknown.length)
    throw new InputError(`This release lacks the exhibit ${listed(unknown)}.`, "Update Spanbook.", shard);
  return cells.filter(({ id }) => ids.includes(id));
}

function checkCorpus(study: Study, { corpusKey, synthetic }: Setup, shard: FoundShard): void {
  if (corpusKey === shard.corpus) return;
  const flags = listed(corpusFlags(study).map((id) => `--${id}`));
  const other = synthetic && otherVersion(study.generator, shard.generator);
  if (other) {
    throw new InputError(
      `The shards are from a release with ${other.origin}.`,
      `Merge them with ${other.release}. If they were run on your notes, give the ${flags} and the maps that they had.`,
    );
  }
  throw new InputError(
    `The shards were run on another corpus than ${synthetic ? "this release's synthetic one" : "the one given here"}.`,
    `Merge with the ${flags} and the maps that they had, if any, and with the release that wrote them.`,
  );
}

/** Each exhibit is charged the jobs that it would have run on one machine, and their share of the shards' time. */
function effortsOf(plans: Plan[], shards: FoundShard[]): { jobsRun: number; seconds: number; workers: number }[] {
  const runs = neededInTurn(plans.map(({ jobs }) => jobs));
  const costOf = (jobs: Job[]): number => sum(jobs.map(({ seconds }) => seconds));
  const pace = sum(shards.map(({ seconds }) => seconds)) / (costOf(runs.flat()) || 1);
  const workers = Math.max(...shards.map((shard) => shard.workers));
  return runs.map((jobs) => ({ jobsRun: jobs.length, seconds: pace * costOf(jobs), workers }));
}
