import { describe, expect, it } from "vitest";
import { range } from "../../../src/lib/core/collections.ts";
import { hashOf } from "../../../src/lib/core/hash.ts";
import { mean } from "../../../src/lib/core/math.ts";
import { Random } from "../../../src/lib/core/random.ts";
import { windowsOf } from "../../../src/lib/models/bilstm/batches.ts";
import { bilstmFromFile, bilstmToFile } from "../../../src/lib/models/bilstm/file.ts";
import { extendedModel } from "../../../src/lib/models/bilstm/initial.ts";
import { BILSTM_VERSION } from "../../../src/lib/models/bilstm/model.ts";
import { bilstmTagger } from "../../../src/lib/models/bilstm/tagger.ts";
import { trainBilstm } from "../../../src/lib/models/bilstm/train.ts";
import { modelFiles, readModelFile } from "../../../src/lib/models/file.ts";
import { ModelFolder } from "../../../src/lib/models/folder.ts";
import { microScores } from "../../../src/lib/scoring/counts.ts";
import toy from "../../fixtures/bilstm-toy-v1.json";
import { BACKENDS } from "../../support/backends.ts";
import { labelledWords } from "../../support/labelled-words.ts";

const FILLERS = ["we", "saw", "the", "scan", "today"];

/** Made-up words whose label shows only in the word before (NAME) or after (the second label). */
function notes(seed, count, phrases = 2, [cue, label] = ["clinic", "PLACE"]) {
  const random = new Random(seed);
  const novel = () =>
    range(6)
      .map(() => random.pick([..."bcdfghklmnp"]))
      .join("");
  const plain = (word) => [word, "O"];
  const phrase = () => [
    plain(random.pick(FILLERS)),
    ...random.pick([[plain("doctor"), [novel(), "NAME"]], [[novel(), label], plain(cue)], [plain(novel())]]),
  ];
  return range(count).map((index) => labelledWords(`${seed}${index}`, range(phrases).flatMap(phrase)));
}

const random = new Random("vectors");
const vectors = {
  words: [...FILLERS, "unused"],
  dimensions: 6,
  values: new Float32Array(36).map(() => random.normal()),
};
const settings = { hidden: 12, dropout: 0.1, learningRate: 0.03, maxEpochs: 4, window: 32 };
const input = { train: notes("train", 200, 4), dev: notes("dev", 30), vectors, seed: 1, settings, plain: true };
const trained = trainBilstm(input);

const f1 = (model, documents) =>
  microScores(
    documents.map(({ spans }) => spans),
    bilstmTagger(model).tag(documents),
  ).f1;

describe("training", () => {
  it("learns to label unseen words from the context on either side", () => {
    expect(f1(trained.model, notes("test", 100))).toBeCloseTo(1, 2);
    expect(trained.model.labels).toEqual(["NAME", "PLACE"]);
  });

  it("gives the bits of its version on the plain back end", () => {
    expect([BILSTM_VERSION, hashOf(structuredClone(trained.model))]).toEqual([1, "e30e4b1b2764c0fa4492e7c00a7a65e8"]);
  });

  it.each(BACKENDS)("repeats a canary run on %s", (name) => {
    const short = { ...settings, maxEpochs: 1 };
    const { summary, devF1, backend } = trainBilstm({
      ...input,
      dev: [],
      settings: short,
      plain: name === "wasm-simd",
    });
    expect([backend, devF1, summary.iterations]).toEqual([name, null, 1]);
    expect(summary.loss).toBeCloseTo(4.79456, 3);
  });

  it("knows the vectors' and the training words, and no development word", () => {
    const words = [...vectors.words, ...input.train.flatMap(({ text }) => text.trim().split(" "))];
    expect(trained.model.vocabulary).toEqual([...new Set(words)]);
  });

  it("stops when patience runs out, and returns the best epoch", () => {
    const epochs = [];
    const long = { ...settings, maxEpochs: 30, patience: 2 };
    const stopped = trainBilstm({ ...input, settings: long, onEpoch: (epoch) => epochs.push(epoch) });
    expect(epochs).toEqual(range(stopped.summary.iterations).map((index) => index + 1));
    expect(epochs.length).toBeLessThan(30);
    const best = trainBilstm({ ...input, dev: [], settings: { ...long, maxEpochs: epochs.length - 2 } });
    expect(stopped.model.weights).toEqual(best.model.weights);
    expect(stopped.devF1).toBe(f1(stopped.model, input.dev));
  });

  it("trains on and tags sentences far longer than a window", () => {
    const { model } = trainBilstm({ ...input, train: notes("long", 1, 800) });
    expect(f1(model, notes("longer", 2, 500))).toBeCloseTo(1, 2);
    expect(bilstmTagger(model).tag([{ text: "" }, { text: " \n" }])).toEqual([[], []]);
  });

  it("trains when the vectors have no words", () => {
    const none = { words: [], dimensions: 6, values: new Float32Array(0) };
    expect(trainBilstm({ ...input, vectors: none }).devF1).toBeCloseTo(1, 2);
  });

  it.each([
    [{ vectors: undefined }, /needs word vectors/],
    [{ train: [], labels: ["NAME"] }, /no text to train on/],
    [{ train: [labelledWords("a", [["scan", "O"]])] }, /no entities/],
    [{ from: trained.model, settings: { hidden: 8 } }, /has 12 hidden units/],
  ])("explains unusable input %#", (change, message) => {
    expect(() => trainBilstm({ ...input, ...change })).toThrow(message);
  });
});

describe("refining", () => {
  const site = (seed, count) => notes(seed, count, 4, ["tablets", "DRUG"]);

  it("adds words and labels, and leaves the first model alone", () => {
    const before = hashOf(trained.model);
    const { model } = trainBilstm({
      ...input,
      vectors: undefined,
      from: trained.model,
      train: site("b", 100),
      dev: [],
    });
    expect(hashOf(trained.model)).toBe(before);
    expect(model.labels).toEqual(["NAME", "PLACE", "DRUG"]);
    expect(model.vocabulary).toEqual(expect.arrayContaining([...trained.model.vocabulary, "tablets"]));
    expect(f1(model, site("test", 50))).toBeCloseTo(1, 2);
  });

  it("starts from the first model's predictions", () => {
    const extended = extendedModel(trained.model, input.dev, ["DRUG"], trained.model.settings);
    expect(bilstmTagger(extended).tag(input.dev)).toEqual(bilstmTagger(trained.model).tag(input.dev));
  });
});

it("scores every token once under a threshold, across windows, and keeps the best path", () => {
  const [document] = notes("long", 1, 40);
  const tagger = bilstmTagger(trained.model);
  const [found] = tagger.tag([document], { threshold: 0 });
  expect(found.filter(({ by }) => !by)).toMatchObject(tagger.tag([document])[0]);
  expect(found.map(({ start, end }) => document.text.slice(start, end)).join(" ")).toBe(document.text.trim());
  const meanScore = (by) => mean(found.filter((span) => span.by === by).map(({ score }) => score));
  expect([meanScore(undefined) > 0.8, meanScore("threshold") < 0.2]).toEqual([true, true]);
});

it("cuts windows whose trusted parts cover a sentence", () => {
  for (const length of range(100).map((n) => n + 1)) {
    const windows = windowsOf(length, 16);
    expect([windows[0].trusted, windows.at(-1).end]).toEqual([0, length]);
    for (const [i, { start, trusted, end }] of windows.entries()) {
      expect(start <= trusted && trusted < end && end - start <= 16).toBe(true);
      if (i > 0) expect([trusted - start, windows[i - 1].end - trusted]).toEqual([2, 2]);
    }
  }
});

describe("the model file", () => {
  const file = bilstmToFile(trained.model);

  it("gives the same model back", async () => {
    expect(bilstmFromFile(await readModelFile(new ModelFolder(modelFiles(file))), "m")).toEqual(trained.model);
  });

  it("opens in version 1", () => {
    const arrays = Object.fromEntries(
      Object.entries(toy.arrays).map(([name, list]) => [name, Float32Array.from(list)]),
    );
    const tagger = bilstmTagger(bilstmFromFile({ ...toy, arrays }, "toy"));
    expect(tagger.tag([{ text: "I saw Voss today" }])).toEqual([[{ start: 6, end: 10, label: "NAME" }]]);
  });

  it.each([
    [{ version: 2 }, /^m: .*newer Spanbook/],
    [{ kind: "crf" }, /^m: .*damaged/],
    [{ content: {} }, /damaged/],
    [{ arrays: { ...file.arrays, output: new Float32Array(3) } }, /damaged/],
    [{ arrays: { ...file.arrays, output: file.arrays.output.with(0, NaN) } }, /damaged/],
  ])("is refused when it cannot be used %#", (change, message) => {
    expect(() => bilstmFromFile({ ...file, ...change }, "m")).toThrow(message);
  });
});
