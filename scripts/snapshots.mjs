// npm run snapshots [-- [--cache FOLDER] [STUDY | STUDY/EVIDENCE | phenotype]...]
// Finished jobs are kept in the cache, so a run that is stopped goes on where it was.
import { readFileSync, writeFileSync } from "node:fs";
import { join, resolve } from "node:path";
import { parseArgs } from "node:util";
import { readCorpus } from "../src/cli/reading.ts";
import { findCell } from "../src/lib/cells/cell.ts";
import { isSynthetic, predictionsFile, storedInputs } from "../src/lib/cells/evidence.ts";
import { NOTEBOOKS } from "../src/lib/cells/notebooks.ts";
import { modelJobs, packResults } from "../src/lib/cells/stored-predictions.ts";
import { hyphenated } from "../src/lib/core/parameters.ts";
import { DiskCache } from "../src/platform/node/disk-cache.ts";
import { phenotypeSnapshot } from "./phenotype-snapshot.mjs";
import { root } from "./stamp.mjs";
import { run } from "./steps.mjs";

const { values, positionals } = parseArgs({ options: { cache: { type: "string" } }, allowPositionals: true });
const cache = values.cache ? resolve(process.env.INIT_CWD ?? ".", values.cache) : join(root, ".cache/jobs");

const all = Object.values(NOTEBOOKS).flatMap(({ study, evidence }) =>
  evidence.map((each) => ({ ...each, study, path: `${study.id}/${each.id}` })),
);
const chosen = (positionals.length ? positionals : Object.keys(NOTEBOOKS)).flatMap((name) => {
  if (name === "phenotype") return [];
  const named = all.filter(({ study, path }) => name === study.id || name === path);
  if (!named.length) throw new Error(`There is no ${name}. Choose from ${all.map(({ path }) => path).join(", ")}.`);
  return named;
});

function flagsOf({ study, corpora, settings, encoder }) {
  // Naming the models makes a missing encoder an error, where it would otherwise leave the transformer out.
  const named = Object.entries({ preset: "paper", models: study.parameters.models?.default, encoder, ...settings });
  return [
    ...corpora.flatMap(({ role, dataset, map = [] }) => [
      study.hasSites ? `--site=${role}=@${dataset}` : `--${role}=@${dataset}`,
      ...map.map((rule) => `--${role}-map=${rule}`),
    ]),
    ...named.flatMap(([name, value]) => {
      if (typeof value === "boolean") return `--${value ? "" : "no-"}${hyphenated(name)}`;
      return value === undefined ? [] : `--${hyphenated(name)}=${value}`;
    }),
  ];
}

/** The results of the jobs behind a snapshot's numbers that would need a model to be trained again. */
async function predictionsOf(evidence, { exhibits }) {
  const { study } = evidence;
  const corpora = {};
  for (const { role, dataset, map } of evidence.corpora) corpora[role] = await readCorpus([`@${dataset}`], map);
  const setup = await study.prepare(storedInputs(study, evidence, corpora), exhibits[0].record.settings);
  const subjects = exhibits.flatMap(
    ({ id, findings }) => findCell(NOTEBOOKS[study.id], id).subjects?.(setup, findings) ?? [],
  );
  const finished = new DiskCache(cache);
  return packResults(Object.fromEntries(modelJobs(subjects).map(({ key }) => [key, finished.get(key).value])));
}

if (positionals.includes("phenotype")) writeFileSync(join(root, "snapshots/phenotype.json"), await phenotypeSnapshot());

for (const evidence of chosen) {
  const out = join(".cache/runs", evidence.path);
  const command = ["scripts/cli.mjs", "run", evidence.study.id, "--cache", cache, "--out", out];
  run(process.execPath, [...command, ...flagsOf(evidence)]);
  const record = readFileSync(join(root, out, "run.json"), "utf8");
  writeFileSync(join(root, "snapshots", evidence.snapshot), record);
  if (isSynthetic(evidence) || !NOTEBOOKS[evidence.study.id].cells.some(({ subjects }) => subjects)) continue;
  writeFileSync(join(root, "snapshots", predictionsFile(evidence)), await predictionsOf(evidence, JSON.parse(record)));
}
