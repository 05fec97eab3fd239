import { execFileSync } from "node:child_process";
import { existsSync, mkdtempSync, readdirSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { median } from "./clock.ts";
import { CORPORA } from "./corpora.ts";
import { pythonWith, runScript } from "./python.ts";

const LEAST_SPEED_UP = 10;
const REPEATS = 3;
const FEATURES = ["--features", "NG,PS,WS"];
const MEDDOCAN_DOCUMENTS = 160;

/** Each has 80,000 to 150,000 tokens. */
const SOURCES: Record<string, () => string[]> = {
  "NCBI-disease": () => [`${CORPORA}/ncbi-disease/conll/train.tsv`],
  MEDDOCAN: () => {
    const folder = `${CORPORA}/meddocan/train/brat`;
    const files = readdirSync(folder).sort();
    return files.slice(0, 2 * MEDDOCAN_DOCUMENTS).map((name) => join(folder, name));
  },
};

/** Makes a process print its processor time, over all its threads, as it ends. */
const PRINT_CPU = `data:text/javascript,import { isMainThread } from "node:worker_threads";
  if (isMainThread) process.on("exit", () => console.log(JSON.stringify(process.cpuUsage())));`;

interface Timing {
  parameters: number;
  iterations: number;
  loss: number;
  seconds: number;
  cpuSeconds: number;
}

function spanbook(args: string[], flags: string[] = []): string {
  const command = [...flags, "build/cli/main.js", ...args];
  return execFileSync(process.execPath, command, { encoding: "utf8", stdio: "pipe", maxBuffer: 2 ** 29 });
}

/** From starting Node to the saved model. */
function timeCommand(paths: string[]): Timing {
  const folder = mkdtempSync(join(tmpdir(), "spanbook-"));
  const args = ["train", ...paths, ...FEATURES, "--out", join(folder, "model"), "--json"];
  const started = performance.now();
  const lines = spanbook(args, ["--import", PRINT_CPU]).trim().split("\n");
  const seconds = (performance.now() - started) / 1000;
  rmSync(folder, { recursive: true });
  const { user, system } = JSON.parse(lines[lines.length - 1]);
  const { parameters, iterations, loss } = JSON.parse(lines.slice(0, -1).join("\n"));
  return { parameters, iterations, loss, seconds, cpuSeconds: (user + system) / 1e6 };
}

function rounded(timing: Timing): object {
  return Object.fromEntries(Object.entries(timing).map(([key, value]) => [key, Number(value.toFixed(2))]));
}

/** Times the whole `train` command against CRFsuite's `train()` alone, which is handed its attributes in memory. */
export function benchTrain(only = ""): boolean {
  if (!existsSync(CORPORA)) throw new Error(`This benchmark needs the public corpora in ${CORPORA}.`);
  const python = pythonWith(["python-crfsuite"]);
  let met = true;
  for (const [name, pathsOf] of Object.entries(SOURCES)) {
    if (!name.toLowerCase().includes(only.toLowerCase())) continue;
    const paths = pathsOf();
    const runs = Array.from({ length: REPEATS }, () => timeCommand(paths));
    const middle = (key: keyof Timing): number => median(runs.map((run) => run[key]));
    const ours = { ...runs[0], seconds: middle("seconds"), cpuSeconds: middle("cpuSeconds") };
    const attributes = spanbook(["features", ...paths, ...FEATURES]);
    const native = runScript<Timing>(python, "train.py", [attributes]);
    const tokens = attributes.split("\n").filter(Boolean).length;
    const [byClock, byCpu] = [native.seconds / ours.seconds, native.cpuSeconds / ours.cpuSeconds];
    console.log(`${name}, ${tokens} tokens: ${byClock.toFixed(1)} times faster, ${byCpu.toFixed(1)} in processor time`);
    console.table({ Spanbook: rounded(ours), CRFsuite: rounded(native) });
    met &&= byClock >= LEAST_SPEED_UP && ours.parameters === native.parameters;
  }
  return met;
}
