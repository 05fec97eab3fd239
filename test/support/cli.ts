import { execFile } from "node:child_process";
import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { fileURLToPath } from "node:url";
import { afterAll } from "vitest";
import { toBrat } from "../../src/lib/corpus/write.ts";
import { radiologyReports } from "../../synthetic-data/radiology/index.ts";

export const ROOT = fileURLToPath(new URL("../../", import.meta.url));
const CLI = join(ROOT, "build/cli/main.js");

/** Runs the built command line in a folder. */
export function spanbook(cwd, ...args) {
  return new Promise((resolve) => {
    // Reading these takes Node longer than the rest of its start, and no test goes beyond this machine.
    const env = { ...process.env, NODE_EXTRA_CA_CERTS: undefined };
    execFile(process.execPath, [CLI, ...args], { cwd, env, maxBuffer: 1 << 28 }, (error, stdout, stderr) =>
      resolve({ status: error?.code ?? 0, stdout, stderr }),
    );
  });
}

/** A folder that is removed when the test file is done. */
export function scratchFolder() {
  const folder = mkdtempSync(join(tmpdir(), "spanbook-"));
  afterAll(() => rmSync(folder, { recursive: true }));
  return folder;
}

export function writeFiles(folder, files) {
  mkdirSync(folder, { recursive: true });
  for (const [path, content] of Object.entries(files)) {
    mkdirSync(dirname(join(folder, path)), { recursive: true });
    writeFileSync(join(folder, path), content);
  }
  return folder;
}

/** The files of a brat corpus of generated reports, with a sub-folder for each of two types. */
export function bratReports(perType, seed = 4) {
  const reports = radiologyReports({ seed, fraction: 0.02 });
  const files = ["CT", "XR"].flatMap((type) => {
    const own = reports.filter((report) => report.type === type).slice(0, perType);
    return Array.from(toBrat({ documents: own }).pieces, ({ path, text }) => [`${type}/${path}`, text]);
  });
  return Object.fromEntries(files);
}
