import { expect, it } from "vitest";
import { wasmBackend } from "../../src/lib/models/transformer/training/stage.ts";
import { GpuFallback } from "../../src/platform/browser/gpu-fallback.ts";

const gpu = () => {};

function worker(fastest, fails) {
  const fallback = new GpuFallback(async () => fastest);
  const used = [];
  const run = async (config) => {
    used.push((await fallback.backend(config)) === gpu ? "gpu" : "wasm");
    if (fails(used)) throw new Error("failed");
    return used.at(-1);
  };
  return { used, stage: fallback.guard({ name: "train", version: [1], run }) };
}

it("finishes the job on wasm when the GPU is lost, and chooses it no more", async () => {
  const { used, stage } = worker(gpu, (sofar) => sofar.length > 1 && sofar.at(-1) === "gpu");
  const results = [];
  for (const layers of [2, 2, 2, 4]) results.push(await stage.run({ layers }));
  expect(results).toEqual(["gpu", "wasm", "wasm", "wasm"]);
  expect(used).toEqual(["gpu", "gpu", "wasm", "wasm", "wasm"]);
});

it("does not repeat a job that failed on wasm", async () => {
  const { used, stage } = worker(wasmBackend, () => true);
  await expect(stage.run({ layers: 2 })).rejects.toThrow("failed");
  expect(used).toEqual(["wasm"]);
});
