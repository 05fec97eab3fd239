import { expect, test } from "vitest";
import { ModelFolder } from "../../../src/lib/models/folder.ts";
import { withFiles } from "../../../src/lib/models/transformer/onnx/library.ts";
import { OnnxNetwork } from "../../../src/lib/models/transformer/onnx/network.ts";
import { openTransformer } from "../../../src/lib/models/transformer/open.ts";
import { saveTransformer } from "../../../src/lib/models/transformer/save.ts";
import { nodeRuntime } from "../../../src/platform/node/onnx.ts";
import recorded from "../../fixtures/transformer-logits.json";
import version1 from "../../fixtures/transformer-v1.json";
import { changed, folderOf, jsonIn } from "../../support/model-folder.ts";
import { tinyModel } from "../../support/tiny-encoder.ts";

const runtime = await nodeRuntime(1);
const library = await import("@huggingface/transformers");
const model = tinyModel();
const files = saveTransformer(model);
const largestGap = (ours, theirs) => Math.max(...theirs.map((value, i) => Math.abs(value - ours[i])));

test("a saved model opens as it was", async () => {
  expect(await openTransformer(files)).toEqual(model);
  expect(Object.values((await jsonIn(files, "config.json")).id2label)).toEqual(recorded.tags);
});

test("a folder of version 1 still opens", async () => {
  const contents = Object.entries(version1).map(([name, { json, base64 }]) => [
    name,
    json ?? Buffer.from(base64, "base64"),
  ]);
  const { encoder, labels, classifier, transitions } = await openTransformer(folderOf(Object.fromEntries(contents)));
  expect(labels).toEqual(["DATE"]);
  expect(encoder).toMatchObject({ name: "counting", lowerCase: false, config: { layers: 1, hidden: 2 } });
  expect(encoder.vocabulary).toEqual(["[PAD]", "[UNK]", "[CLS]", "[SEP]", "a"]);
  expect([...classifier.weight.values]).toEqual([0, 1, 2, 3, 4, 5]);
  expect([...transitions.values]).toEqual([0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14]);
});

test("transformers.js by itself gives Python's pieces and logits from our folder", async () => {
  const { tokenizer, network } = await withFiles(library, new ModelFolder(files).files, async (id) => ({
    tokenizer: await library.AutoTokenizer.from_pretrained(id),
    network: await library.AutoModelForTokenClassification.from_pretrained(id, { dtype: "fp32" }),
  }));
  for (const { text, ids, logits } of recorded.cases) {
    expect(tokenizer.encode(text)).toEqual(ids);
    expect(largestGap((await network(tokenizer(text))).logits.data, logits)).toBeLessThan(1e-4);
  }
});

test("padding in a batch does not change the logits", async () => {
  const network = await OnnxNetwork.open({ folder: new ModelFolder(files) }, runtime, "logits");
  const ours = await network.run(recorded.cases.map(({ ids }) => Int32Array.from(ids)));
  for (const [i, { logits }] of recorded.cases.entries()) {
    expect(ours[i]).toHaveLength(logits.length);
    expect(largestGap(ours[i], logits)).toBeLessThan(1e-4);
  }
});

test("a newer, foreign or damaged folder is refused", async () => {
  const head = await jsonIn(files, "spanbook.json");
  const open = (content) => openTransformer(changed(files, { "spanbook.json": content }));
  await expect(open({ format: head.format, version: 3 })).rejects.toThrow("newer Spanbook");
  await expect(open({ ...head, tokeniserVersion: 99 })).rejects.toThrow("newer Spanbook");
  await expect(open(null)).rejects.toThrow("has no spanbook.json");
  await expect(open({ ...head, labels: ["DATE"] })).rejects.toThrow("transitions do not fit");
});
