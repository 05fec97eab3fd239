import { fineTune } from "../../src/lib/models/transformer/training/fine-tune.ts";
import { plainBackend, webgpuBackend, withBackend } from "../../src/lib/models/transformer/training/stage.ts";
import { fastestBackend } from "../../src/lib/models/transformer/training/timing.ts";
import { TINY_CONFIG, tinyEncoder } from "./tiny-encoder.ts";
import { runCase, toyNotes, trainingCase } from "./training-cases.ts";

const BACKENDS = { "wasm-simd": plainBackend, webgpu: webgpuBackend };

let liveBuffers = 0;
for (const [owner, method, change] of [
  [GPUDevice.prototype, "createBuffer", 1],
  [GPUBuffer.prototype, "destroy", -1],
]) {
  const original = owner[method];
  owner[method] = function (...args) {
    liveBuffers += change;
    return original.apply(this, args);
  };
}

const jobs = {
  steps: (name, task) =>
    withBackend(BACKENDS[name], async (backend) => {
      const buffers = [];
      const result = await runCase(backend, trainingCase(tinyEncoder(), task), () => buffers.push(liveBuffers));
      return { name: backend.name, ...result, buffers };
    }),
  async fineTune(name) {
    const { model, ...rest } = await fineTune({
      encoder: tinyEncoder({ spread: 0.1 }),
      train: toyNotes(1, 24),
      dev: toyNotes(2, 4),
      seed: 1,
      backend: BACKENDS[name],
      settings: { learningRate: 1e-2, batchPieces: 64, epochs: 2, minimumSteps: 1 },
    });
    return { ...rest, classifier: [...model.classifier.weight.values] };
  },
  async choose() {
    const { name, timings, failures } = await fastestBackend({ ...TINY_CONFIG, layers: 1 }, () => performance.now());
    return { name, timings, failures };
  },
  async loseDevice() {
    const { getWebGPUDevice } = await import("@jax-js/jax");
    const onStep = () => getWebGPUDevice().destroy();
    const settings = { batchPieces: 64 };
    await fineTune({
      encoder: tinyEncoder(),
      train: toyNotes(1, 24),
      dev: [],
      seed: 1,
      backend: webgpuBackend,
      onStep,
      settings,
    });
  },
};

self.onmessage = async ({ data: [job, ...args] }) => {
  self.postMessage(
    await jobs[job](...args).catch((error) => ({ error: `${error.name}: ${error.message}`, stack: error.stack })),
  );
};
