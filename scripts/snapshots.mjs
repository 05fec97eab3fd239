// npm run snapshots [-- [--public FOLDER] STUDY...]
// Finished jobs are kept in .cache/jobs, so a run that is stopped goes on where it was.
import { copyFileSync, mkdirSync } from "node:fs";
import { join, resolve } from "node:path";
import { parseArgs } from "node:util";
import { NOTEBOOKS } from "../src/lib/cells/notebooks.ts";
import { root } from "./stamp.mjs";
import { run } from "./steps.mjs";

const { values, positionals } = parseArgs({ options: { public: { type: "string" } }, allowPositionals: true });
const corpora = values.public && resolve(process.env.INIT_CWD ?? ".", values.public);
const place = corpora ? "public" : "";
mkdirSync(join(root, "snapshots", place), { recursive: true });
for (const study of positionals.length ? positionals : Object.keys(NOTEBOOKS)) {
  const {
    study: { parameters },
    publicCorpus,
  } = NOTEBOOKS[study];
  if (corpora && !publicCorpus) continue;
  const out = join(".cache/runs", place, study);
  // Naming the models makes a missing encoder an error, where it would otherwise leave the transformer out.
  const models = parameters.models ? ["--models", parameters.models.default] : [];
  const flags = ["--preset", "paper", "--cache", ".cache/jobs", "--out", out, ...models];
  run(process.execPath, ["scripts/cli.mjs", "run", study, ...flags, ...(corpora ? publicCorpus.flags(corpora) : [])]);
  copyFileSync(join(root, out, "run.json"), join(root, "snapshots", place, `${study}.json`));
}
