import { beforeAll, describe, expect, it } from "vitest";
import { hashOf } from "../../../../src/lib/core/hash.ts";
import { developmentF1 } from "../../../../src/lib/models/development.ts";
import { cpuBackend } from "../../../../src/lib/models/tensor/cpu.ts";
import { fineTune, planOf } from "../../../../src/lib/models/transformer/training/fine-tune.ts";
import { transformerMemory } from "../../../../src/lib/models/transformer/training/memory.ts";
import { TRANSFORMER_VERSION } from "../../../../src/lib/models/transformer/training/settings.ts";
import { plainBackend, rateShare } from "../../../../src/lib/models/transformer/training/stage.ts";
import { transformerTagger } from "../../../../src/lib/models/transformer/training/tagger.ts";
import { sentencesOf } from "../../../../src/lib/text/sentences.ts";
import { largestGap } from "../../../support/backends.ts";
import { TINY_CONFIG, tinyEncoder } from "../../../support/tiny-encoder.ts";
import { annotated } from "../../../support/toy.ts";
import { toyNotes } from "../../../support/training-cases.ts";

const encoder = tinyEncoder({ spread: 0.1 });
const [train, dev, test] = [toyNotes(1, 40), toyNotes(2, 20), toyNotes(3, 20)];
const SETTINGS = { learningRate: 5e-3, batchPieces: 96, epochs: 3, minimumSteps: 120 };
const inputOf = ({ settings = {}, ...more } = {}) => ({
  encoder,
  train,
  dev,
  seed: 1,
  backend: plainBackend,
  ...more,
  settings: { ...SETTINGS, ...settings },
});
const run = (changes) => fineTune(inputOf(changes));
const BRIEF = { epochs: 1, minimumSteps: 1 };

describe("fine-tuning", () => {
  const steps = [];
  let result;
  beforeAll(async () => {
    result = await run({ onStep: (step) => steps.push(step) });
  });

  it("learns the task, and reports every step", () => {
    expect(developmentF1(transformerTagger(result.model), test)).toBe(1);
    expect(steps.map(({ step }) => step)).toEqual(steps.map((_, i) => i + 1));
    expect(steps.at(-1)).toMatchObject({ steps: steps.length });
    expect([steps[0].loss, steps.at(-1).loss]).toEqual([expect.closeTo(3.5065, 3), expect.closeTo(0.0007, 4)]);
    expect(result.backend).toBe("wasm-simd");
  });

  it("changes every layer, even without weight decay, and leaves the given encoder alone", async () => {
    const { model } = await run({ settings: { ...BRIEF, weightDecay: 0 } });
    // A key's bias shifts all of a query's scores alike, so it has no gradient.
    const names = Object.keys(encoder.weights).filter((name) => !/^cls\.|key\.bias$/.test(name));
    const isUnmoved = (name) => largestGap(model.encoder.weights[name].values, encoder.weights[name].values) < 1e-3;
    expect(names.filter(isUnmoved)).toEqual([]);
    expect(encoder).toEqual(tinyEncoder({ spread: 0.1 }));
  });

  it("repeats its bits for a seed, until the version goes up", async () => {
    const [first, other] = await Promise.all([1, 2].map((seed) => run({ seed, settings: BRIEF })));
    expect([TRANSFORMER_VERSION, hashOf(first.model)]).toMatchInlineSnapshot(`
      [
        1,
        "03c5d1c27dee25b2731a26cf82e078b8",
      ]
    `);
    expect(hashOf(other.model)).not.toBe(hashOf(first.model));
  });

  it("stops when patience runs out, and returns the best epoch", async () => {
    const scores = [];
    const stopped = await run({ settings: { epochs: 30, patience: 2 }, onEpoch: (_, __, f1) => scores.push(f1) });
    const best = Math.max(...scores);
    expect(scores).toEqual([0, 0.8, 0.8, 1, 1, 1]);
    expect([stopped.summary.iterations, stopped.devF1]).toEqual([scores.indexOf(best) + 3, best]);
    expect(developmentF1(transformerTagger(stopped.model), dev)).toBe(best);
  });

  it("runs every epoch when the development set has no entity", async () => {
    const { devF1, summary } = await run({ dev: [], settings: { minimumSteps: 1, patience: 1 } });
    expect([devF1, summary.iterations]).toEqual([null, 3]);
  });

  it("finds a name after 900 filler words in one sentence", async () => {
    const note = (words, name) =>
      annotated("long", `${"the mass was ".repeat(words / 3)}seen by Dr [NAME ${name}] in the mass`);
    const longer = Array.from({ length: 20 }, (_, i) => note(9 * i, ["Voss", "Lind"][i % 2]));
    const { model } = await run({ from: result.model, train: [...train, ...longer], dev: [] });
    const document = note(900, "Voss");
    expect(Math.max(...sentencesOf(document).map(({ length }) => length))).toBeGreaterThan(TINY_CONFIG.positions);
    expect(transformerTagger(model).tag([document, { text: "" }])).toEqual([document.spans, []]);
  });

  it("refines a model with a new label, starting from what it knew", async () => {
    const { model: from } = await run({ train: toyNotes(1, 40, { sides: false }) });
    const before = structuredClone(from);
    const { start } = planOf(inputOf({ from }));
    const plain = toyNotes(3, 20, { sides: false });
    expect(developmentF1(transformerTagger(start), plain)).toBe(1);
    const { model } = await run({ from, encoder: undefined });
    expect([from.labels, model.labels]).toEqual([["NAME"], ["NAME", "SIDE"]]);
    expect(developmentF1(transformerTagger(model), test)).toBe(1);
    expect(from).toEqual(before);
  });

  it("ends, and frees its back end, when the listener throws", async () => {
    let disposed = false;
    const backend = () => ({ ...cpuBackend(), dispose: () => (disposed = true) });
    await expect(run({ backend, onStep: () => Promise.reject(new Error("Stop")) })).rejects.toThrow("Stop");
    expect(disposed).toBe(true);
  });

  it.each([
    [{ encoder: undefined }, /needs a pretrained encoder/],
    [{ train: [annotated("a", "No entity")] }, /have no entities/],
    [{ train: [], labels: ["NAME"] }, /no text/],
    [{ encoder: tinyEncoder({ config: { hidden: 6 } }) }, /multiple of 4/],
    [
      { encoder: { ...encoder, config: { ...TINY_CONFIG, layers: 24, hidden: 1024, intermediate: 4096 } } },
      /GB of memory, and the limit is 3 GB/,
    ],
  ])("refuses bad input %#", async (changes, message) => {
    await expect(run(changes)).rejects.toMatchObject({ name: "InputError", message: expect.stringMatching(message) });
  });
});

describe("the plan", () => {
  it("keeps to a token budget and a development budget, and says so", async () => {
    const { cuts } = await run({ settings: { tokenBudget: 300, devBudget: 100 } });
    expect(cuts).toMatchObject({ budgetReached: true, windows: 40, devDocuments: 20 });
    expect(cuts).toMatchObject({ piecesTrained: 276, windowsSeen: 23, devDocumentsScored: 8 });
  });

  it("thins only windows without entities, afresh in each pass", async () => {
    const settings = { emptyRatio: 0.1, minimumSteps: 1, patience: 9 };
    const examples = planOf(inputOf({ settings })).epochs.flat(2);
    expect(examples.filter(({ tags }) => tags.some(Boolean))).toHaveLength(3 * 30);
    expect(examples).toHaveLength(3 * 33);
    const { cuts } = await run({ settings });
    expect(cuts).toMatchObject({ emptyWindows: 10, emptyKept: 3, windowsSeen: 37, budgetReached: false });
  });

  it("warms up and then decays in straight lines", () => {
    expect([0, 1, 2, 3, 4, 5].map((step) => rateShare(step, 6, 0.34))).toEqual([0.5, 1, 1, 0.75, 0.5, 0.25]);
    expect(rateShare(0, 1, 0.1)).toBe(1);
  });

  it("estimates no less memory than training takes, and not twice as much", async () => {
    const wide = tinyEncoder({ spread: 0.02, config: { layers: 4, hidden: 128, intermediate: 512 } });
    const backend = cpuBackend();
    const settings = { batchPieces: 2048, tokenBudget: 2048 };
    await run({ encoder: wide, train: toyNotes(1, 400), dev: [], backend: () => backend, settings });
    const estimate = transformerMemory({ ...settings, config: wide.config, pieces: wide.vocabulary.length }).bytes;
    expect(estimate / backend.bytes()).toBeGreaterThan(1);
    expect(estimate / backend.bytes()).toBeLessThan(2);
  });
});
