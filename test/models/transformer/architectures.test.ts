import { describe, expect, test } from "vitest";
import { ModelFolder } from "../../../src/lib/models/folder.ts";
import { cpuBackend } from "../../../src/lib/models/tensor/cpu.ts";
import { ARCHITECTURES } from "../../../src/lib/models/transformer/architectures/registry.ts";
import { converted } from "../../../src/lib/models/transformer/onnx/convert.ts";
import { OnnxNetwork } from "../../../src/lib/models/transformer/onnx/network.ts";
import { openOnnxTagger } from "../../../src/lib/models/transformer/onnx/tagger.ts";
import { openTransformer } from "../../../src/lib/models/transformer/open.ts";
import { readEncoder } from "../../../src/lib/models/transformer/read.ts";
import { saveTransformer } from "../../../src/lib/models/transformer/save.ts";
import { tokenizerOf } from "../../../src/lib/models/transformer/tokenizer.ts";
import { transformerTagger } from "../../../src/lib/models/transformer/training/tagger.ts";
import { extendVocabulary } from "../../../src/lib/models/transformer/training/vocabulary.ts";
import { planTraining, train } from "../../../src/lib/pipeline/train.ts";
import { tokenise } from "../../../src/lib/text/tokens.ts";
import { nodeRuntime } from "../../../src/platform/node/onnx.ts";
import recorded from "../../fixtures/architectures.json";
import { largestGap } from "../../support/backends.ts";
import { changed, folderOf, randomFolder, unscored } from "../../support/model-folder.ts";
import { tinyModel } from "../../support/tiny-encoder.ts";
import { runCase, toyNotes, trainingCase } from "../../support/training-cases.ts";

const runtime = await nodeRuntime(1);
const notes = toyNotes(1, 8);
/** As they would be read from a disk. */
const copied = async (files) =>
  folderOf(Object.fromEntries(await Promise.all(files.map(async (own) => [own.path, await own.bytes()]))));

describe.each(ARCHITECTURES)("$title", async ({ modelType }) => {
  const python = recorded[modelType];
  const encoder = await readEncoder(randomFolder(python));
  const model = tinyModel(["NAME"], encoder);
  const saved = await copied(saveTransformer(model));

  test.each(["tagging", "masked-lm"])("has Python's logits and ten losses in %s", async (task) => {
    const { logits, losses } = await runCase(cpuBackend(), trainingCase(encoder, task));
    expect(largestGap(logits.slice(0, 100), python[task].logits)).toBeLessThan(1e-4);
    expect(largestGap(losses, python[task].losses)).toBeLessThan(1e-3);
  });

  test("reads our tokens as Python's pieces, and each starts where its first piece does", () => {
    const tokenizer = tokenizerOf(encoder);
    for (const { text, ids, starts } of python.saved) {
      const words = tokenizer.encode(text, tokenise(text));
      expect([...tokenizer.opening, ...words.flatMap((word) => word.ids), ...tokenizer.closing]).toEqual(ids);
      let first = 1;
      for (const word of words) {
        expect(word.start).toBe(starts[first]);
        first += word.ids.length;
      }
    }
  });

  test("gives, from the saved graph and from the weights, the logits that Python does from the saved folder", async () => {
    const folder = new ModelFolder(saved);
    const gapOf = async (source) => {
      const network = await OnnxNetwork.open(source, runtime, "logits");
      const ours = await network.run(python.saved.map(({ ids }) => Int32Array.from(ids)));
      return Math.max(...python.saved.map(({ logits }, i) => largestGap(ours[i], logits)));
    };
    expect(await gapOf({ folder })).toBeLessThan(1e-4);
    const shared = await converted(folder, 3, { sharesWeights: true });
    expect(await gapOf(shared)).toBeLessThan(1e-4);
    const { weights } = await readEncoder(saved);
    const { buffer } = await shared.folder.file("onnx/model.onnx_data_0").bytes();
    expect(buffer).toBe(weights["encoder.layer.0.attention.self.query.weight"].values.buffer);
    const rounded = await gapOf(await converted(folder, 3, { sharesWeights: true, quantize: true }));
    expect(rounded).toBeGreaterThan(1e-4);
    expect(rounded).toBeLessThan(0.15);
  });

  test("tags as it was trained once it is saved", async () => {
    const expected = unscored(transformerTagger(model).tag(notes));
    expect(expected.flat().length).toBeGreaterThan(0);
    expect(unscored(await (await openOnnxTagger(saved, runtime)).tag(notes))).toEqual(expected);
    expect(unscored(transformerTagger(await openTransformer(saved)).tag(notes))).toEqual(expected);
  });

  test.each([
    ["frozen", { c2: 1 }],
    ["transformer", { maskedLm: true, tokenBudget: 200 }],
  ])("trains a %s model that tags", async (kind, settings) => {
    const choices = { kind, settings, encoder: { name: "tiny", files: async () => randomFolder(python) } };
    const plan = await planTraining({ documents: notes, unlabelled: [] }, choices);
    const { model: trained } = await train(plan, { resources: { onnx: async () => runtime }, onProgress: () => {} });
    const tagger = await openOnnxTagger([...trained.folder.files.values()], runtime);
    expect(tagger.labels).toEqual(["NAME", "SIDE"]);
    expect(await tagger.tag(notes)).toHaveLength(notes.length);
  });
});

test("RoBERTa's vocab.json and merges.txt read as its tokenizer.json does", async () => {
  const { vocab, merges } = recorded.roberta.files["tokenizer.json"].model;
  const lines = ["#version: 0.2", ...merges.map((pair) => pair.join(" "))];
  const changes = { "tokenizer.json": null, "vocab.json": vocab, "merges.txt": `${lines.join("\r\n")}\r\n` };
  const tokenizer = tokenizerOf(await readEncoder(changed(randomFolder(recorded.roberta), changes)));
  for (const { text, ids } of recorded.roberta.saved) {
    expect([...tokenizer.opening, ...tokenizer.split(` ${text}`), ...tokenizer.closing]).toEqual(ids);
  }
  expect(tokenizer.mask).toBe(vocab["<mask>"]);
});

test("new words join a DistilBERT, and are refused for a RoBERTa", async () => {
  const extend = async (name) => extendVocabulary(await readEncoder(randomFolder(recorded[name])), ["massive"]);
  expect((await extend("distilbert")).encoder.vocabulary.at(-1)).toBe("massive");
  await expect(extend("roberta")).rejects.toThrow("only a WordPiece vocabulary");
});
