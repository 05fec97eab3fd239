import { range } from "../src/lib/core/collections.ts";
import { messageOf } from "../src/lib/core/errors.ts";
import { sum } from "../src/lib/core/math.ts";
import type { EncoderConfig } from "../src/lib/models/transformer/encoder.ts";
import type { Device } from "../src/lib/models/transformer/training/device.ts";
import { withBackend } from "../src/lib/models/transformer/training/stage.ts";
import { randomStepper } from "../src/lib/models/transformer/training/timing.ts";
import { nodeGpu } from "../src/platform/node/gpu.ts";
import { nodeResources } from "../src/platform/node/resources.ts";

const BERT_BASE: EncoderConfig = {
  ...{ layers: 12, hidden: 768, heads: 12, intermediate: 3072, positions: 512, tokenTypes: 2 },
  ...{ layerNormEpsilon: 1e-12, hiddenDropout: 0.1, attentionDropout: 0.1 },
};
/** Fine-tuning trains only the embeddings that its corpus reads. */
const WORKLOAD = { config: BERT_BASE, pieces: 8000, tags: 17, lengths: range(16).map(() => 32) };
const THREADS = 2;
const WARM_UP_STEPS = 2;
const TARGET_RATIO = 20;

/** By the clock on the wall, since the processor's time leaves out the GPU's. */
async function piecesPerSecond(device: Device, steps: number): Promise<number> {
  return withBackend(await nodeResources(THREADS, device).backend?.(BERT_BASE, () => {}), async (backend) => {
    const step = randomStepper(backend, WORKLOAD, WARM_UP_STEPS + steps);
    for (let i = 0; i < WARM_UP_STEPS; i++) await step();
    const start = performance.now();
    for (let i = 0; i < steps; i++) await step();
    return (1000 * steps * sum(WORKLOAD.lengths)) / (performance.now() - start);
  });
}

/** Times BERT-base's training steps on a GPU beside two threads. Returns false only if a GPU missed the target. */
export async function benchGpu(): Promise<boolean> {
  const adapter = await nodeGpu.adapter().catch(messageOf);
  if (typeof adapter === "string" || adapter.isSoftware) {
    const reason = typeof adapter === "string" ? adapter : `${adapter.name} is only software.`;
    console.log(`Training on a GPU is unmeasured. ${reason}`);
    return true;
  }
  const [gpu, cpu] = [await piecesPerSecond("gpu", 40), await piecesPerSecond("cpu", 3)];
  console.log("BERT-base with a CRF head, in steps of 16 × 32 word pieces.");
  console.table([
    { device: `${THREADS} threads`, "pieces/s": Math.round(cpu), "× threads": 1 },
    { device: adapter.name, "pieces/s": Math.round(gpu), "× threads": Number((gpu / cpu).toFixed(1)) },
  ]);
  return gpu / cpu >= TARGET_RATIO;
}
