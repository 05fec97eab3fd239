import { describe, expect, it } from "vitest";
import { InputError } from "../../../../src/lib/core/errors.ts";
import { backendChooser, noGpu } from "../../../../src/lib/models/transformer/training/device.ts";
import { plainBackend } from "../../../../src/lib/models/transformer/training/stage.ts";
import { TINY_CONFIG } from "../../../support/tiny-encoder.ts";

const CONFIG = { ...TINY_CONFIG, layers: 3 };
const CARD = async () => ({ name: "a card", isSoftware: false });
const NONE = () => Promise.reject(noGpu("there is none"));
const SOFTWARE = async () => ({ name: "an imitation", isSoftware: true });

/** Chooses twice on a machine whose steps take the given times, and whose GPU holds `rows` rows at most. */
async function choose(device, adapter, { cpuTime = 10, gpuTime = 1, rows = Infinity, pieces } = {}) {
  const steps = { cpu: 0, gpu: 0 };
  const factory = (name, limit) => () => {
    const backend = plainBackend();
    return {
      ...backend,
      parameter(matrix, options) {
        if (matrix.rows > limit) throw new InputError("Too large (it has no room).", "Use another.");
        return backend.parameter(matrix, options);
      },
      differentiate: () => ++steps[name],
    };
  };
  const [cpu, backend] = [factory("cpu", Infinity), factory("gpu", rows)];
  const now = () => steps.cpu * cpuTime + steps.gpu * gpuTime;
  const chooser = backendChooser(device, { cpu: () => cpu, gpu: { adapter, backend }, now });
  const facts = [];
  const onProgress = ({ fact }) => fact && facts.push(fact[1]);
  const [first, second] = [await chooser(CONFIG, onProgress, pieces), await chooser(CONFIG, onProgress)];
  expect([second, facts.length]).toEqual([first, 1]);
  return { chosen: first === cpu ? "cpu" : "gpu", about: facts[0], steps };
}

describe("left to itself, training", () => {
  it.each([
    [NONE, "there is none"],
    [SOFTWARE, "an imitation is only software"],
  ])("times nothing without a real GPU", async (adapter, reason) => {
    expect(await choose("auto", adapter)).toEqual({
      chosen: "cpu",
      about: `Processor. No GPU is used: ${reason}.`,
      steps: { cpu: 0, gpu: 0 },
    });
  });

  it("takes the faster device, and stops timing a far slower processor", async () => {
    expect(await choose("auto", CARD)).toMatchObject({
      chosen: "gpu",
      about: "WebGPU. A trial step took 10 ms on the processor and 1 ms on a card.",
      steps: { cpu: 2 },
    });
    expect(await choose("auto", CARD, { gpuTime: 11 })).toMatchObject({ chosen: "cpu", steps: { cpu: 5 } });
  });

  it("takes the processor when the whole model does not fit the GPU", async () => {
    expect(await choose("auto", CARD, { rows: 2000, pieces: 2000 })).toMatchObject({ chosen: "gpu" });
    expect(await choose("auto", CARD, { rows: 2000, pieces: 2001 })).toMatchObject({
      chosen: "cpu",
      about: "Processor. No GPU is used: it has no room.",
    });
  });
});

it("keeps to a device that was asked for", async () => {
  expect(await choose("cpu", CARD)).toMatchObject({ chosen: "cpu", steps: { cpu: 0, gpu: 0 } });
  expect(await choose("gpu", SOFTWARE)).toMatchObject({ chosen: "gpu", about: expect.stringContaining("far slower") });
  await expect(choose("gpu", NONE)).rejects.toThrow("No GPU can be used (there is none).");
});
