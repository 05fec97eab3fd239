import { describe, expect, test } from "vitest";
import { readEncoder } from "../../../src/lib/models/transformer/read.ts";
import { readSafetensors, writeSafetensors } from "../../../src/lib/models/transformer/safetensors.ts";
import { saveTransformer } from "../../../src/lib/models/transformer/save.ts";
import { bytesIn, changed, folderOf, jsonIn } from "../../support/model-folder.ts";
import { tinyEncoder, tinyModel } from "../../support/tiny-encoder.ts";

const encoder = tinyEncoder();
const saved = saveTransformer(tinyModel());
const config = await jsonIn(saved, "config.json");
const weights = await bytesIn(saved, "model.safetensors");
const vocabulary = encoder.vocabulary.join("\n");

function oneTensor(dtype, bits) {
  const header = JSON.stringify({ x: { dtype, shape: [bits.length], data_offsets: [0, 2 * bits.length] } });
  const size = Buffer.from(BigUint64Array.of(BigInt(header.length)).buffer);
  const bytes = Buffer.concat([size, Buffer.from(header), Buffer.from(Uint16Array.from(bits).buffer)]);
  return [...readSafetensors(bytes, "x.safetensors").get("x")().values];
}

test("16-bit floats have the values that their formats define", () => {
  expect(oneTensor("F16", [0x3c00, 0xc000, 0x7bff, 0x0001, 0x0400, 0x3555, 0xfc00, 0x7e00])).toEqual([
    1,
    -2,
    65504,
    2 ** -24,
    2 ** -14,
    0.333251953125,
    -Infinity,
    Number.NaN,
  ]);
  expect(oneTensor("BF16", [0x3f80, 0xc000, 0x4049])).toEqual([1, -2, 3.140625]);
  expect(() => oneTensor("I16", [1])).toThrow("x is stored as I16");
});

test("unaligned data is read without a copy where the bytes are fresh, and others are left as they were", () => {
  const header = JSON.stringify({ x: { dtype: "F32", shape: [2], data_offsets: [0, 8] } }).padEnd(62);
  const size = Buffer.from(BigUint64Array.of(62n).buffer);
  const whole = Buffer.concat([size, Buffer.from(header), Buffer.from(Float32Array.of(1.5, -2).buffer)]);
  for (const isFresh of [false, true]) {
    const bytes = new Uint8Array(whole);
    const { values } = readSafetensors(bytes, "x.safetensors", isFresh).get("x")();
    expect([...values, values.buffer === bytes.buffer, whole.equals(bytes)]).toEqual([1.5, -2, isFresh, !isFresh]);
  }
});

test("an early checkpoint is read: gamma and beta, a masked-LM head, a bare vocab.txt", async () => {
  const early = Object.entries(encoder.weights).map(([name, weight]) => [
    name
      .replace(/^(?!cls)/, "bert.")
      .replace("Norm.weight", "Norm.gamma")
      .replace("Norm.bias", "Norm.beta"),
    weight,
  ]);
  const contents = {
    "1_Pooling/config.json": {},
    "config.json": { ...config, model_type: undefined },
    "vocab.txt": `${encoder.vocabulary.join("\r\n")}\r\n`,
    "model.safetensors": writeSafetensors(Object.fromEntries(early)),
  };
  expect(await readEncoder(folderOf(contents, "models/tiny/"))).toEqual(encoder);
});

test("weights in several files are read", async () => {
  const entries = Object.entries(encoder.weights);
  const files = changed(saved, {
    "model.safetensors": null,
    "model.safetensors.index.json": {
      weight_map: Object.fromEntries(entries.map(([name], i) => [name, i < 9 ? "a" : "b"])),
    },
    a: writeSafetensors(Object.fromEntries(entries.slice(0, 9))),
    b: writeSafetensors(Object.fromEntries(entries.slice(9))),
  });
  expect(await readEncoder(files, "tiny")).toEqual(encoder);
});

test("case comes from the tokeniser's settings, or else from the vocabulary", async () => {
  const flags = async (changes) => {
    const { lowerCase, stripAccents } = await readEncoder(changed(saved, { "tokenizer.json": null, ...changes }));
    return [lowerCase, stripAccents];
  };
  expect(await flags({ "tokenizer_config.json": { do_lower_case: false } })).toEqual([false, false]);
  expect(await flags({ "tokenizer_config.json": { strip_accents: false } })).toEqual([true, false]);
  expect(await flags({ "tokenizer_config.json": null, "vocab.txt": vocabulary.replace("the", "The") })).toEqual([
    false,
    false,
  ]);
});

describe("a folder that cannot be used says why", () => {
  const { "embeddings.LayerNorm.bias": _, ...fewer } = encoder.weights;
  test.each([
    [{ "config.json": { model_type: "mpnet" } }, 'config.json: This model\'s architecture is "mpnet"'],
    [{ "config.json": { ...config, model_type: "distilbert" } }, "n_layers is missing"],
    [{ "config.json": { ...config, model_type: "electra" } }, "embedding_size other than its hidden_size"],
    [{ "config.json": { ...config, hidden_act: "relu" } }, 'the activation "relu"'],
    [{ "config.json": { ...config, position_embedding_type: "relative_key" } }, '"relative_key" positions'],
    [{ "config.json": null }, "has no config.json"],
    [{ "config.json": '{"model_type": "be' }, "config.json: This is not JSON, or it is cut short"],
    [{ "config.json": { ...config, hidden_size: undefined } }, "hidden_size is missing"],
    [{ "config.json": { ...config, intermediate_size: 8 } }, "is 32 × 16, but the model's settings make it 8 × 16"],
    [{ "config.json": { ...config, vocab_size: 500 } }, "pieces, but the model has 500"],
    [{ "tokenizer.json": null, "vocab.txt": null }, "no vocab.txt or tokenizer.json"],
    [{ "tokenizer.json": { model: { type: "BPE" } } }, "tokeniser cannot be loaded"],
    [
      { "tokenizer.json": null, "tokenizer_config.json": { tokenizer_class: "BertJapaneseTokenizer" } },
      "is BertJapanese",
    ],
    [{ "tokenizer.json": null, "vocab.txt": "[PAD]\n[UNK]" }, "lacks [CLS]"],
    [{ "model.safetensors": null, "pytorch_model.bin": "x" }, "not a file of PyTorch's weights"],
    [{ "model.safetensors": null }, "has no model.safetensors or pytorch_model.bin"],
    [{ "model.safetensors": weights.subarray(0, -1) }, "model.safetensors: This file is cut short"],
    [{ "model.safetensors": weights.subarray(0, 100) }, "not a safetensors file, or it is cut short"],
    [{ "model.safetensors": "" }, "not a safetensors file"],
    [{ "model.safetensors": "version https://git-lfs.github.com/spec/v1\n" }, "Git LFS pointer"],
    [{ "model.safetensors": writeSafetensors(fewer) }, "lack embeddings.LayerNorm.bias"],
  ])("%#: $1", async (changes, message) => {
    await expect(readEncoder(changed(saved, changes))).rejects.toMatchObject({
      name: "InputError",
      message: expect.stringContaining(message),
    });
  });
});
