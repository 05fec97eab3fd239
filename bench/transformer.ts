import { execFile } from "node:child_process";
import { fileURLToPath } from "node:url";
import { promisify } from "node:util";
import { setFlagsFromString } from "node:v8";
import { range } from "../src/lib/core/collections.ts";
import { sum } from "../src/lib/core/math.ts";
import { cpuBackend } from "../src/lib/models/tensor/cpu.ts";
import { suitedRate, TRANSFORMER_DEFAULTS } from "../src/lib/models/transformer/training/settings.ts";
import { randomStepper, type Workload } from "../src/lib/models/transformer/training/timing.ts";
import { cpuSeconds } from "./clock.ts";
import { pythonWith } from "./python.ts";

const COMMON = { positions: 512, tokenTypes: 2, layerNormEpsilon: 1e-12, hiddenDropout: 0.1, attentionDropout: 0.1 };
const SIZES = [
  { name: "2 × 128", steps: 60, config: { ...COMMON, layers: 2, hidden: 128, heads: 2, intermediate: 512 } },
  { name: "6 × 384", steps: 6, config: { ...COMMON, layers: 6, hidden: 384, heads: 12, intermediate: 1536 } },
];
/** Windows of one length are PyTorch's best case. */
const BATCH = { pieces: 30522, tags: 17, lengths: range(16).map(() => 32) };
const WARM_UP_STEPS = 2;
const TARGET_RATIO = 0.35;
const TARGET_MEGABYTES = 1500;

async function timeTraining(
  workload: Workload,
  steps: number,
  plain: boolean,
): Promise<{ name: string; speed: number; bytes: number }> {
  const backend = cpuBackend({ plain });
  const step = randomStepper(backend, workload, WARM_UP_STEPS + steps);
  for (let i = 0; i < WARM_UP_STEPS; i++) await step();
  const start = cpuSeconds();
  for (let i = 0; i < steps; i++) await step();
  return {
    name: backend.name,
    speed: (steps * sum(workload.lengths)) / (cpuSeconds() - start),
    bytes: backend.bytes(),
  };
}

/** Times full training steps beside PyTorch's, on one core each. Returns whether the targets were met. */
export async function benchTransformer(): Promise<boolean> {
  const python = pythonWith(["torch", "transformers"]);
  // Node 20 has relaxed SIMD only behind a flag.
  if (process.versions.node.startsWith("20.")) setFlagsFromString("--experimental-wasm-relaxed-simd");
  const script = fileURLToPath(new URL("transformer.py", import.meta.url));
  const rows = [];
  for (const { name: size, steps, config } of SIZES) {
    const workload = { ...BATCH, config };
    const settings = { ...TRANSFORMER_DEFAULTS, learningRate: suitedRate(config) };
    const { stdout } = await promisify(execFile)(python, [
      "-B",
      script,
      JSON.stringify({ ...workload, settings, steps }),
    ]);
    const native = Number(stdout);
    for (const plain of [true, false]) {
      const { name, speed, bytes } = await timeTraining(workload, steps, plain);
      rows.push({
        encoder: size,
        "back end": name,
        "pieces/s": Math.round(speed),
        PyTorch: Math.round(native),
        "× PyTorch": Number((speed / native).toFixed(2)),
        "wasm MB": Math.round(bytes / 1e6),
        // The target for speed is relaxed SIMD's.
        met: (plain || speed / native >= TARGET_RATIO) && bytes / 1e6 < TARGET_MEGABYTES,
      });
    }
  }
  console.log("BERT with a CRF head, in steps of 16 × 32 word pieces.");
  console.table(rows);
  return rows.every(({ met }) => met);
}
