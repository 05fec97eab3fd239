// npm run snapshots [-- STUDY...]. Finished jobs are kept in .cache/jobs, so a run that is stopped goes on where it was.
import { copyFileSync, mkdirSync, readdirSync } from "node:fs";
import { basename, join } from "node:path";
import { root } from "./stamp.mjs";
import { run } from "./steps.mjs";

mkdirSync(join(root, "snapshots"), { recursive: true });
const named = process.argv.slice(2);
for (const study of named.length
  ? named
  : readdirSync(join(root, "snapshots")).map((file) => basename(file, ".json"))) {
  const out = `.cache/runs/${study}`;
  run(process.execPath, ["scripts/cli.mjs", "run", study, "--preset", "paper", "--cache", ".cache/jobs", "--out", out]);
  copyFileSync(join(root, out, "run.json"), join(root, "snapshots", `${study}.json`));
}
