import { execFile } from "node:child_process";
import { fileURLToPath } from "node:url";
import { promisify } from "node:util";
import { setFlagsFromString } from "node:v8";
import { range } from "../src/lib/core/collections.ts";
import { sum } from "../src/lib/core/math.ts";
import { Random } from "../src/lib/core/random.ts";
import { BILSTM_DEFAULTS, weightShapes, weightsFrom } from "../src/lib/models/bilstm/model.ts";
import { BilstmNetwork } from "../src/lib/models/bilstm/network.ts";
import { cpuBackend } from "../src/lib/models/tensor/cpu.ts";
import { cpuSeconds, median } from "./clock.ts";
import { pythonWith } from "./python.ts";

const { hidden, dropout, learningRate, clipNorm } = BILSTM_DEFAULTS;
/** Sentences of one length are PyTorch's best case. */
const WORKLOAD = { words: 5000, dimensions: 50, hidden, tags: 17, dropout, lengths: range(16).map(() => 32) };
const BLOCK_STEPS = 100;
const BLOCKS = 20;
const TARGET_RATIO = 0.55;
/** Timings vary by about this much on a busy machine; denormal numbers cost far more. */
const TARGET_STEADINESS = 0.8;

/** Tokens a second in each block of steps, and how far memory grew after the first step. */
function timeTraining(plain: boolean): { name: string; speeds: number[]; growth: number } {
  const { words, dimensions, tags, lengths } = WORKLOAD;
  const random = new Random("bench");
  const shapes = weightShapes(words - 1, dimensions, hidden, tags >> 1);
  const weights = weightsFrom((name) => {
    const { rows, columns } = shapes[name];
    return { rows, columns, values: new Float32Array(rows * columns).map(() => 0.1 * random.normal()) };
  });
  const backend = cpuBackend({ plain });
  const network = new BilstmNetwork(backend, weights);
  const optimiser = network.optimiser(clipNorm);
  // Tags follow from words and most words stop appearing, so gradients and moments fade, as denormals need them to.
  const step = (vocabulary: number): void => {
    const ids = new Int32Array(sum(lengths)).map(() => random.below(vocabulary));
    const gold = ids.map((id) => id % tags);
    network.learn({ words: ids, lengths }, gold, dropout, random);
    optimiser.step(learningRate);
  };
  step(words);
  const bytes = backend.bytes();
  const speeds = range(BLOCKS).map((block) => {
    const start = cpuSeconds();
    for (let i = 0; i < BLOCK_STEPS; i++) step(block < 5 ? words : words / 10);
    return (BLOCK_STEPS * sum(lengths)) / (cpuSeconds() - start);
  });
  return { name: backend.name, speeds, growth: backend.bytes() - bytes };
}

/** Times full training steps beside PyTorch's, on one core each. Returns whether the targets were met. */
export async function benchBilstm(): Promise<boolean> {
  const python = pythonWith(["torch"]);
  // Node 20 has relaxed SIMD only behind a flag.
  if (process.versions.node.startsWith("20.")) setFlagsFromString("--experimental-wasm-relaxed-simd");
  const script = fileURLToPath(new URL("bilstm.py", import.meta.url));
  const { stdout } = await promisify(execFile)(python, [script, JSON.stringify({ ...WORKLOAD, steps: 300 })]);
  const native = Number(stdout);
  const rows = [true, false].map((plain) => {
    const { name, speeds, growth } = timeTraining(plain);
    const speed = median(speeds.slice(0, 5));
    // Other work on the machine slows some blocks, whereas a fault of ours would slow them all.
    const steadiness = Math.max(...speeds.slice(-5)) / Math.max(...speeds.slice(0, 5));
    return {
      "back end": name,
      "tokens/s": Math.round(speed),
      "× PyTorch": Number((speed / native).toFixed(2)),
      "last ÷ first 500 steps": Number(steadiness.toFixed(2)),
      "bytes grown": growth,
      met: (plain || speed / native >= TARGET_RATIO) && steadiness >= TARGET_STEADINESS && growth === 0,
    };
  });
  console.log(`BiLSTM-CRF, ${BLOCKS * BLOCK_STEPS} steps of 16 × 32 tokens. PyTorch: ${Math.round(native)} tokens/s.`);
  console.table(rows);
  return rows.every(({ met }) => met);
}
