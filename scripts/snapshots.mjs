// npm run snapshots [-- [--public FOLDER] STUDY...]
// Finished jobs are kept in .cache/jobs, so a run that is stopped goes on where it was.
import { copyFileSync, mkdirSync } from "node:fs";
import { join, resolve } from "node:path";
import { parseArgs } from "node:util";
import { root } from "./stamp.mjs";
import { run } from "./steps.mjs";

/** What makes each study's snapshot of public corpora, given the folder that holds them. */
const PUBLIC = {
  deid: (folder) => [
    ...["--corpus", join(folder, "meddocan/train/brat"), join(folder, "meddocan/dev/brat")],
    ...["--no-lexicons-per-fold", "--only", "table-1", "figure-2", "table-2", "claims"],
  ],
  portability: (folder) => [
    ...["--source", join(folder, "ncbi-disease/pubtator"), "--source-map", "*=Disease"],
    ...["--target", join(folder, "bc5cdr/pubtator"), "--target-map", "Chemical=", "--most-runs", "1"],
    ...["--only", "table-1", "table-2", "table-3", "table-4", "figure-2", "figure-3", "claims"],
  ],
};

const { values, positionals } = parseArgs({ options: { public: { type: "string" } }, allowPositionals: true });
const corpora = values.public && resolve(process.env.INIT_CWD ?? ".", values.public);
const place = corpora ? "public" : "";
mkdirSync(join(root, "snapshots", place), { recursive: true });
for (const study of positionals.length ? positionals : Object.keys(PUBLIC)) {
  const out = join(".cache/runs", place, study);
  // Naming the models makes a missing encoder an error, where it would otherwise leave the transformer out.
  const models = study === "portability" ? ["--models", "crf,bilstm,transformer"] : [];
  const flags = ["--preset", "paper", "--cache", ".cache/jobs", "--out", out, ...models];
  run(process.execPath, ["scripts/cli.mjs", "run", study, ...flags, ...(corpora ? PUBLIC[study](corpora) : [])]);
  copyFileSync(join(root, out, "run.json"), join(root, "snapshots", place, `${study}.json`));
}
