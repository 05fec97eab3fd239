import { describe, expect, it, onTestFinished, vi } from "vitest";
import { range } from "../../../../src/lib/core/collections.ts";
import { hashOf } from "../../../../src/lib/core/hash.ts";
import { LIMITS } from "../../../../src/lib/core/limits.ts";
import { ENCODERS } from "../../../../src/lib/models/transformer/catalogue.ts";
import { MASKED_LM_BIAS } from "../../../../src/lib/models/transformer/encoder.ts";
import { inParts } from "../../../../src/lib/models/transformer/training/batches.ts";
import { examplesOf, taggingBatch } from "../../../../src/lib/models/transformer/training/examples.ts";
import { fineTune, planOf } from "../../../../src/lib/models/transformer/training/fine-tune.ts";
import { taggingWeights } from "../../../../src/lib/models/transformer/training/heads.ts";
import { continueMaskedLm } from "../../../../src/lib/models/transformer/training/masked-lm.ts";
import { partsToFit, transformerMemory } from "../../../../src/lib/models/transformer/training/memory.ts";
import { Network } from "../../../../src/lib/models/transformer/training/network.ts";
import { MASKED_LM_DEFAULTS, TRANSFORMER_DEFAULTS } from "../../../../src/lib/models/transformer/training/settings.ts";
import { Stepper, wasmBackend } from "../../../../src/lib/models/transformer/training/stage.ts";
import { threadedBackend } from "../../../../src/lib/runtime/kernel-threads.ts";
import { cpuTraining } from "../../../../src/platform/node/cpu.ts";
import { KERNEL_THREAD } from "../../../../src/platform/node/places.ts";
import { spawnThread } from "../../../../src/platform/node/threads.ts";
import { largestGap } from "../../../support/backends.ts";
import { TINY_VOCABULARY, tinyEncoder } from "../../../support/tiny-encoder.ts";
import { toyNotes } from "../../../support/training-cases.ts";

// Wide enough for every operation to be shared out, in uneven shares.
const encoder = tinyEncoder({ spread: 0.05, config: { hidden: 132, heads: 3, intermediate: 260 } });
const settings = { learningRate: 1e-3, epochs: 1, minimumSteps: 4 };
const [train, dev] = [toyNotes(1, 60), toyNotes(2, 5)];
const onThreads = (count) => () => threadedBackend(() => spawnThread(KERNEL_THREAD), count);

async function trained(backend) {
  const losses = [];
  const common = { seed: 1, settings, backend, onStep: ({ loss }) => losses.push(loss) };
  const adapted = await continueMaskedLm({ ...common, encoder, text: train });
  const result = await fineTune({ ...common, encoder: adapted.encoder, train, dev });
  return { losses, weights: hashOf(result.model), backend: result.backend };
}

describe("training on threads", () => {
  const alone = trained(wasmBackend);

  it("gives the bits of one thread", async () => {
    expect(await trained(onThreads(3))).toEqual(await alone);
  });

  it("gives its losses with native products too, though not its bits", async () => {
    const native = await trained(cpuTraining(encoder.config, 2));
    expect(native.backend).toMatch(/\+onnxruntime$/);
    expect(native.losses).toEqual((await alone).losses.map((loss) => expect.closeTo(loss, 4)));
    expect(native.weights).not.toBe((await alone).weights);
  });

  it("fails, and does not hang, when a thread cannot start", async () => {
    const missing = () => spawnThread(KERNEL_THREAD.replace(".js", "-missing.js"));
    await expect(threadedBackend(missing, 2)).rejects.toThrow(/A training thread stopped/);
  });
});

describe("training in little memory", () => {
  it("takes the same step from a batch in parts as from the whole", async () => {
    const { start } = planOf({ encoder, train, dev, seed: 1 });
    const examples = examplesOf(train.slice(0, 7), start, 128);
    const stepIn = async (count) => {
      const network = new Network(await wasmBackend(), encoder.config, taggingWeights(start));
      const stepper = new Stepper(network, TRANSFORMER_DEFAULTS, 1);
      const parts = inParts(examples, count);
      expect([parts.length, parts.flat()]).toEqual([count, examples]);
      const { loss } = await stepper.step(
        parts.map((part) => ({ losses: () => network.taggingLosses(taggingBatch(part)), count: part.length })),
      );
      const [, means] = await stepper.optimiser.state(network.tensors["encoder.layer.0.intermediate.dense.weight"]);
      return { loss, means };
    };
    const [whole, parted] = [await stepIn(1), await stepIn(3)];
    expect(parted.loss).toBeCloseTo(whole.loss, 5);
    const largest = largestGap(whole.means, new Float32Array(whole.means.length));
    expect(largestGap(parted.means, whole.means) / largest).toBeLessThan(1e-4);
  });

  it("gives the same model in the starting weights' own place", async () => {
    const input = { train, dev, seed: 1, settings };
    const own = tinyEncoder();
    const { model } = await fineTune({ ...input, encoder: own, inPlace: true });
    expect(model).toEqual((await fineTune({ ...input, encoder: tinyEncoder() })).model);
    expect(model.encoder.weights["embeddings.LayerNorm.bias"]).toBe(own.weights["embeddings.LayerNorm.bias"]);
  });

  it("lets a masked-LM head choose among the text's pieces where the whole vocabulary would not fit", async () => {
    const vocabulary = [...TINY_VOCABULARY, ...range(20_000).map((i) => `unread${i}`)];
    const large = tinyEncoder({ vocabulary });
    const whole = transformerMemory({ ...MASKED_LM_DEFAULTS, config: large.config, pieces: vocabulary.length });
    const limit = vi.spyOn(LIMITS, "trainingBytes", "get").mockReturnValue(whole.bytes - 1);
    onTestFinished(() => limit.mockRestore());
    const input = { encoder: large, text: train, heldOut: dev, seed: 1, settings: { ...settings, learningRate: 0.02 } };
    const { encoder: adapted, keptPieces, heldOut } = await continueMaskedLm(input);
    expect(heldOut.after).toBeLessThan(heldOut.before);
    const [before, after] = [large, adapted].map(({ weights }) => weights[MASKED_LM_BIAS].values);
    expect(keptPieces).toBeLessThan(TINY_VOCABULARY.length);
    expect(after.filter((bias, id) => bias !== before[id])).toHaveLength(keptPieces);
  });

  it("admits BERT-base, multilingual BERT and XLM-R, and refuses a large one", () => {
    const { config } = ENCODERS.find(({ key }) => key === "bert-base");
    const parts = (pieces, changes) =>
      partsToFit("it", { config: { ...config, ...changes }, pieces, keptPieces: 10_000, inPlace: true });
    expect([30_522, 119_547, 250_002].map((pieces) => parts(pieces))).toEqual([1, 3, 4]);
    expect(() => parts(50_265, { layers: 24, hidden: 1024, intermediate: 4096 })).toThrow(
      /limit is 3 GB. Use a smaller/,
    );
  });
});
