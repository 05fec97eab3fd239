import { describe, expect, test } from "vitest";
import { range } from "../../../../src/lib/core/collections.ts";
import { Random } from "../../../../src/lib/core/random.ts";
import { pathDecoder } from "../../../../src/lib/models/tensor/decode.ts";
import { batchesByLength } from "../../../../src/lib/models/transformer/onnx/network.ts";
import { openOnnxTagger } from "../../../../src/lib/models/transformer/onnx/tagger.ts";
import { saveTransformer } from "../../../../src/lib/models/transformer/save.ts";
import { transformerTagger } from "../../../../src/lib/models/transformer/training/tagger.ts";
import { nodeRuntime } from "../../../../src/platform/node/onnx.ts";
import recorded from "../../../fixtures/transformer-logits.json";
import { bytesIn, changed, jsonIn, lookupClassifier, unscored, withBareGraph } from "../../../support/model-folder.ts";
import { tinyModel } from "../../../support/tiny-encoder.ts";

const runtime = await nodeRuntime(1);
const model = tinyModel();
const saved = saveTransformer(model);

async function found(files, text, options) {
  const tagger = await openOnnxTagger(files, runtime, options);
  const [spans] = await tagger.tag([{ text }]);
  await tagger.close();
  return spans.map(({ start, end, label }) => `${label}:${text.slice(start, end)}`);
}

describe("another model's classes", () => {
  test.each([
    ["BIO", { a: "B-PER", b: "I-PER", c: "I-LOC" }, "a b a x b c", ["PER:a b", "PER:a", "PER:b", "LOC:c"]],
    [
      "BIOES",
      { a: "B-PER", b: "E-PER", c: "S-PER", d: "I-PER" },
      "a d b d c c",
      ["PER:a d b", "PER:d", "PER:c", "PER:c"],
    ],
    ["BILOU", { a: "B_PER", b: "L_PER", c: "U_PER" }, "a b b c", ["PER:a b", "PER:b", "PER:c"]],
    ["bare", { a: "PATIENT", b: "E-MAIL", c: "ID" }, "a a b b x c", ["PATIENT:a a", "E-MAIL:b b", "ID:c"]],
    ["suffixes", { a: "PER-B", b: "PER-I", c: "E-MAIL-B" }, "a b a c", ["PER:a b", "PER:a", "E-MAIL:c"]],
    ["lower case", { a: "b-per", b: "i-per", c: "u-loc" }, "a b a c c", ["per:a b", "per:a", "loc:c", "loc:c"]],
    ["bare, like a suffix", { a: "HEPATITIS_B", b: "FLU" }, "a a b", ["HEPATITIS_B:a a", "FLU:b"]],
    ["a zero for O", { a: "B-PER", b: "0" }, "a b", ["PER:a"]],
    ["unnamed", { a: "B", b: "I", c: "X" }, "a b a c", ["ENTITY:a b", "ENTITY:a"]],
  ])("%s", async (_, pieces, text, expected) => {
    const { files } = lookupClassifier(["O", ...Object.values(pieces)], pieces);
    expect(await found(files, text)).toEqual(expected);
  });

  test("numbered classes need their names, and named ones keep their own", async () => {
    const { files } = lookupClassifier(["LABEL_0", "LABEL_1", "LABEL_2"], { a: "LABEL_1", b: "LABEL_2" });
    const error = { name: "InputError", message: expect.stringMatching(/^config.json: .*all 3 names.*--tag-names/) };
    await expect(found(files, "a b")).rejects.toMatchObject(error);
    await expect(found(files, "a b", { tagNames: ["O", "B-PER"] })).rejects.toMatchObject(error);
    const tagNames = ["O", "B-PER", "I-PER"];
    expect(await found(files, "x a b", { tagNames })).toEqual(["PER:a b"]);
    const named = lookupClassifier(["O", "B-LOC", "I-LOC"], { a: "B-LOC" });
    expect(await found(named.files, "a", { tagNames })).toEqual(["LOC:a"]);
  });

  test("a span's score is the mean probability of its words' classes", async () => {
    const { files } = lookupClassifier(["O", "B-PER", "I-PER"], { a: "B-PER", b: "I-PER" });
    expect(await (await openOnnxTagger(files, runtime)).tag([{ text: "x a b" }])).toEqual([
      [{ start: 2, end: 5, label: "PER", score: expect.closeTo(Math.E / (Math.E + 2), 6) }],
    ]);
  });

  test("a threshold adds each word whose classes other than O together reach it", async () => {
    const { files } = lookupClassifier(["B-PER", "O", "I-PER"], { a: "B-PER", b: "O" });
    const tagger = await openOnnxTagger(files, runtime);
    const at = async (threshold) => (await tagger.tag([{ text: "a b" }], { threshold }))[0].slice(1);
    const score = expect.closeTo(2 / (Math.E + 2), 6);
    expect([await at(0.42), await at(0.43)]).toEqual([
      [{ start: 2, end: 3, label: "PER", score, by: "threshold" }],
      [],
    ]);
  });

  test("a word gets the pieces of the whole word, though it is two tokens of ours", async () => {
    const { files } = lookupClassifier(["O", "B-PER"], { Mc: "O", "##Donald": "O", McDonald: "B-PER" });
    expect(await found(files, "McDonald, Mc")).toEqual(["PER:McDonald"]);
  });

  test("a word goes by its first piece, and offsets survive accents, emoji and many windows", async () => {
    const { files } = lookupClassifier(["O", "B-GENE"], { her: "B-GENE", "##2": "B-GENE", t: "O" });
    expect(await found(files, "😀 HÉR2 T2 ".repeat(200))).toEqual(range(200).map(() => "GENE:HÉR2"));
  });

  test.each([
    ["byte-level BPE", "Ġ", { type: "ByteLevel", add_prefix_space: false }],
    ["SentencePiece", "▁", { type: "Metaspace", replacement: "▁", prepend_scheme: "always" }],
  ])("a %s tokeniser tells a word's start from its middle", async (_, space, pre_tokenizer) => {
    const pieces = { [space]: "O", ".": "O", "-": "O", a: "B-TOUCHING", [`${space}a`]: "B-SPACED" };
    const { files, vocabulary } = lookupClassifier(["O", "B-TOUCHING", "B-SPACED"], pieces, "roberta");
    const tokenizer = {
      added_tokens: [],
      normalizer: null,
      pre_tokenizer,
      post_processor: { type: "RobertaProcessing", cls: ["[CLS]", 2], sep: ["[SEP]", 3] },
      decoder: null,
      model:
        space === "Ġ"
          ? { type: "BPE", vocab: Object.fromEntries(vocabulary.map((piece, id) => [piece, id])), merges: ["Ġ a"] }
          : { type: "Unigram", unk_id: 1, vocab: vocabulary.map((piece) => [piece, -1]) },
    };
    const folder = changed(files, { "vocab.txt": null, "tokenizer.json": tokenizer });
    expect(await found(folder, "a-a a")).toEqual(["SPACED:a", "TOUCHING:a", "SPACED:a"]);
  });
});

describe("our own model", () => {
  const score = (path, emissions, { shape: [, tags], values }) =>
    path.reduce((total, tag, i) => total + emissions[i * tags + tag] + values[(path[i - 1] ?? tags) * tags + tag], 0) +
    values[(tags + 1) * tags + path.at(-1)];

  test("the best path is the best of all paths, and its probabilities are their marginals", () => {
    const decode = pathDecoder({ rows: 7, columns: 5, values: model.transitions.values });
    const random = new Random(1);
    for (const length of [1, 2, 3, 4, 4, 4]) {
      const emissions = Float32Array.from(range(5 * length), () => random.normal());
      const paths = range(5 ** length).map((code) => range(length).map((i) => Math.floor(code / 5 ** i) % 5));
      paths.sort((a, b) => score(b, emissions, model.transitions) - score(a, emissions, model.transitions));
      const { tags, probabilities, marginals: all } = decode(emissions);
      expect([...tags]).toEqual(paths[0]);
      const mass = (some) =>
        some.reduce((total, path) => total + Math.exp(score(path, emissions, model.transitions)), 0);
      const marginals = paths[0].map((tag, i) => mass(paths.filter((path) => path[i] === tag)) / mass(paths));
      expect([...probabilities]).toEqual(marginals.map((marginal) => expect.closeTo(marginal, 5)));
      const shareOf = (at) => mass(paths.filter((path) => path[Math.floor(at / 5)] === at % 5)) / mass(paths);
      expect([...all]).toEqual(range(5 * length).map((at) => expect.closeTo(shareOf(at), 5)));
    }
  });

  test("its transitions decide the tags", async () => {
    const head = await jsonIn(saved, "spanbook.json");
    const only = (tag) => range(5).map((other) => (other === tag ? 0 : -1000));
    const crf = { between: range(5).map(() => only(4)), start: only(3), end: only(4) };
    const { text } = recorded.cases[0];
    expect(await found(changed(saved, { "spanbook.json": { ...head, crf } }), text)).toEqual([`NAME:${text}`]);
  });

  test("ONNX Runtime and our own kernels find the same spans", async () => {
    const documents = [...recorded.cases, { text: "HER2 left breast mass, ".repeat(60) }];
    expect(unscored(await (await openOnnxTagger(saved, runtime)).tag(documents))).toEqual(
      unscored(transformerTagger(model).tag(documents)),
    );
    const scored = transformerTagger(model).tag(documents, { threshold: 0 }).flat();
    const found = (await (await openOnnxTagger(saved, runtime)).tag(documents, { threshold: 0 })).flat();
    expect(found.map(({ score }) => score)).toEqual(scored.map(({ score }) => expect.closeTo(score, 4)));
  });

  test("documents get the same spans together as alone, and empty ones none", async () => {
    const tagger = await openOnnxTagger(saved, runtime);
    const documents = [...recorded.cases, { text: "" }, { text: "left breast mass ".repeat(100) }];
    const progress = [];
    const together = unscored(
      await tagger.tag(documents, {
        onProgress: ({ fraction }) => progress.push(Math.round(fraction * documents.length)),
      }),
    );
    for (const [i, document] of documents.entries())
      expect(unscored(await tagger.tag([document]))).toEqual([together[i]]);
    expect(together.map(({ length }) => length)).toEqual([6, 15, 1, 0, 145]);
    expect(progress.at(-1)).toBe(documents.length);
  });
});

test("a folder of ours tags the same from its graph and from its weights", async () => {
  const documents = [{ text: "The patient was seen by Dr Voss with a mass in the left breast." }];
  const without = async (name) =>
    unscored(await (await openOnnxTagger(changed(saved, { [name]: null }), runtime)).tag(documents));
  expect(await without("onnx/model.onnx")).toEqual(await without("model.safetensors"));
  expect((await without("onnx/model.onnx"))[0].length).toBeGreaterThan(2);
});

test("a batch holds windows of like length, within its budget", () => {
  const windows = [3, 20, 4, 9, 10, 3].map((length) => ({ ids: new Int32Array(length) }));
  const lengths = batchesByLength(windows, 19).map((batch) => batch.map(({ ids }) => ids.length));
  expect(lengths).toEqual([[20], [10], [9, 4], [3, 3]]);
});

test("a folder that cannot tag says why, and the next one still works", async () => {
  const { spanbook_crf: _, ...config } = await jsonIn(saved, "config.json");
  const onnx = await bytesIn(saved, "onnx/model.onnx");
  const bare = await withBareGraph(changed(saved, { "spanbook.json": null }));
  for (const [files, message] of [
    [
      changed(saved, { "model.safetensors": null, "onnx/model.onnx": onnx.subarray(0, 9000) }),
      "onnx/model.onnx: ONNX Runtime cannot run",
    ],
    [changed(saved, { "spanbook.json": null, "config.json": { ...config, id2label: { 0: "O" } } }), "gives 5 numbers"],
    [changed(bare, { "config.json": { ...config, architectures: ["BertModel"] } }), "not a token classifier"],
    [changed(saved, { "onnx/model.onnx": null, "config.json": { model_type: "mpnet" } }), "exported to ONNX"],
    [changed(saved, { "spanbook.json": null }), "has no spanbook.json"],
    [changed(bare, { "config.json": config }), "no 32-bit logits"],
  ]) {
    const error = { name: "InputError", message: expect.stringContaining(message) };
    await expect(openOnnxTagger(files, runtime)).rejects.toMatchObject(error);
  }
  expect((await openOnnxTagger(saved, runtime)).labels).toEqual(model.labels);
});
