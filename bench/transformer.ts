import { execFile } from "node:child_process";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { promisify } from "node:util";
import { range } from "../src/lib/core/collections.ts";
import { LIMITS } from "../src/lib/core/limits.ts";
import { sum } from "../src/lib/core/math.ts";
import { ENCODERS } from "../src/lib/models/transformer/catalogue.ts";
import { suitedRate, TRANSFORMER_DEFAULTS } from "../src/lib/models/transformer/training/settings.ts";
import { type BackendFactory, withBackend } from "../src/lib/models/transformer/training/stage.ts";
import { randomStepper, type Workload } from "../src/lib/models/transformer/training/timing.ts";
import { threadedBackend } from "../src/lib/runtime/kernel-threads.ts";
import { collectGarbage, cpuTraining } from "../src/platform/node/cpu.ts";
import { KERNEL_THREAD } from "../src/platform/node/places.ts";
import { spawnThread } from "../src/platform/node/threads.ts";
import { median } from "./clock.ts";
import { pythonWith } from "./python.ts";

const STEPS: Record<string, number> = { small: 40, minilm: 8, "bert-base": 4 };
/** Windows of one length are PyTorch's best case. */
const BATCH = { pieces: 30522, tags: 17, lengths: range(16).map(() => 32) };
const WARM_UP_STEPS = 2;
/** For BERT-base on the command line. */
const TARGETS = { ofPytorch: 0.7, ofOneThread: 1.7 };
const run = promisify(execFile);
const rounded = (value: number): number => Number(value.toFixed(2));

/** Word pieces a second, by the median step. */
async function speedOf(create: BackendFactory, workload: Workload, steps: number): Promise<number> {
  collectGarbage();
  return withBackend(create, async (backend) => {
    const step = randomStepper(backend, workload, WARM_UP_STEPS + steps);
    const times: number[] = [];
    while (times.length < WARM_UP_STEPS + steps) {
      const start = performance.now();
      await step();
      times.push((performance.now() - start) / 1000);
    }
    return sum(workload.lengths) / median(times.slice(WARM_UP_STEPS));
  });
}

/** The most resident bytes of a whole `train` command: reading, a few steps, the development set and saving. */
async function peakOfCommand(encoder: string): Promise<number> {
  const folder = mkdtempSync(join(tmpdir(), "spanbook-"));
  const report = "data:text/javascript,process.on('exit', () => console.error(process.resourceUsage().maxRSS))";
  const command = ["--import", report, "scripts/cli.mjs", "train", "public/samples/brat", "--encoder", encoder];
  const flags = ["--token-budget", "2048", "--device", "cpu", "--out", join(folder, "model")];
  const { stderr } = await run(process.execPath, [...command, ...flags]).finally(() =>
    rmSync(folder, { recursive: true }),
  );
  return 1024 * Number(stderr.trim().split("\n").at(-1));
}

/** Times full training steps beside PyTorch's, on one thread and on two. Returns whether the targets were met. */
export async function benchTransformer(only?: string): Promise<boolean> {
  const python = pythonWith(["torch", "transformers"]);
  const script = fileURLToPath(new URL("transformer.py", import.meta.url));
  const rows = [];
  let isMet = true;
  for (const { key, config } of ENCODERS.filter(({ key }) => (only ? key === only : key in STEPS))) {
    const [workload, steps] = [{ ...BATCH, config }, STEPS[key] ?? 4];
    const settings = { ...TRANSFORMER_DEFAULTS, learningRate: suitedRate(config) };
    let alone = 0;
    for (const threads of [1, 2]) {
      const job = JSON.stringify({ ...workload, settings, steps, threads });
      const pytorch = Number((await run(python, ["-B", script, job])).stdout);
      const speed = await speedOf(cpuTraining(config, threads), workload, steps);
      const wasm = await speedOf(() => threadedBackend(() => spawnThread(KERNEL_THREAD), threads), workload, steps / 2);
      alone ||= speed;
      rows.push({
        ...{ encoder: key, threads, "pieces/s": Math.round(speed), "WebAssembly alone": Math.round(wasm) },
        ...{
          PyTorch: Math.round(pytorch),
          "× PyTorch": rounded(speed / pytorch),
          "× one thread": rounded(speed / alone),
        },
      });
      if (key !== "bert-base") continue;
      isMet &&= speed / pytorch >= TARGETS.ofPytorch && (threads === 1 || speed / alone >= TARGETS.ofOneThread);
    }
  }
  console.log("BERT with a CRF head, in steps of 16 × 32 word pieces.");
  console.table(rows);
  const peak = await peakOfCommand(only ?? "bert-base");
  console.log(`train --encoder ${only ?? "bert-base"} peaks at ${rounded(peak / 1e9)} GB.`);
  return isMet && peak < LIMITS.trainingBytes;
}
