import { backendChooser } from "../../src/lib/models/transformer/training/device.ts";
import { fineTune } from "../../src/lib/models/transformer/training/fine-tune.ts";
import { Network } from "../../src/lib/models/transformer/training/network.ts";
import { plainBackend, webgpuBackend, withBackend } from "../../src/lib/models/transformer/training/stage.ts";
import { BROWSER_HARDWARE } from "../../src/platform/browser/hardware.ts";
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
    const facts = [];
    await backendChooser("auto", BROWSER_HARDWARE)(TINY_CONFIG, ({ fact }) => facts.push(fact));
    return { facts };
  },
  /** Two steps of two weighted batches each, with the second step made by a new optimiser from the first's state. */
  resume: (name) =>
    withBackend(BACKENDS[name], async (backend) => {
      const { config, weights, batches } = trainingCase(tinyEncoder(), "tagging");
      let states = [];
      for (const stepsDone of [0, 1]) {
        const network = new Network(backend, config, weights);
        const tensors = Object.values(network.tensors);
        const trainable = tensors.map((tensor) => ({ tensor, decay: 0.1, boost: 1 }));
        const optimiser = backend.adamW(trainable, 1000, stepsDone);
        for (const [i, state] of states.entries()) optimiser.restore(tensors[i], state);
        await backend.differentiate(() => network.taggingLosses(batches[stepsDone]), 0.2);
        await backend.differentiate(() => network.taggingLosses(batches[stepsDone + 2]), 0.8);
        optimiser.step(1e-2);
        states = [];
        for (const tensor of tensors) states.push(await optimiser.state(tensor));
      }
      return { state: states.at(-3).flatMap((part) => [...part]) };
    }),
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
