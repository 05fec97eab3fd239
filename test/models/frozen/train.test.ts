import { expect, test } from "vitest";
import { range } from "../../../src/lib/core/collections.ts";
import { ModelFolder } from "../../../src/lib/models/folder.ts";
import { trainFrozenCrf } from "../../../src/lib/models/frozen/train.ts";
import { readHead } from "../../../src/lib/models/transformer/head.ts";
import { OnnxNetwork } from "../../../src/lib/models/transformer/onnx/network.ts";
import { openOnnxTagger } from "../../../src/lib/models/transformer/onnx/tagger.ts";
import { openTransformer } from "../../../src/lib/models/transformer/open.ts";
import { saveTransformer } from "../../../src/lib/models/transformer/save.ts";
import { encodeTags } from "../../../src/lib/text/tags.ts";
import { nodeRuntime } from "../../../src/platform/node/onnx.ts";
import { bytesIn, changed, unscored, withBareGraph } from "../../support/model-folder.ts";
import { tinyModel } from "../../support/tiny-encoder.ts";
import { annotated } from "../../support/toy.ts";

const runtime = await nodeRuntime(1);
const bare = changed(saveTransformer(tinyModel()), { "onnx/model.onnx": null, "spanbook.json": null });
const encoder = await withBareGraph(bare);
const documents = [
  "[SIDE left] [WHAT breast mass]",
  "the patient\n\n[WHAT cancer] on [SIDE right]",
  "",
  "seen by dr",
  "[SIDE right] [WHAT breast cancer]",
].map((text, i) => annotated(`d${i}`, text));
const C2 = 0.01;
const { files, summary } = await trainFrozenCrf({ encoder, name: "tiny", runtime, documents, settings: { c2: C2 } });

test("the saved weights give the training loss again, by brute force over all paths", async () => {
  const { labels, frozen, transitions } = await readHead(new ModelFolder(files));
  const [tags, columns] = frozen.shape;
  const network = await OnnxNetwork.open({ folder: new ModelFolder(encoder) }, runtime, "last_hidden_state");
  const learned = [...frozen.values, ...transitions.values].filter((value) => value !== -1e4);
  let loss = C2 * learned.reduce((total, value) => total + value * value, 0);
  for (const [i, sentences] of (await network.encode(documents)).entries()) {
    for (const { tokens, values } of sentences) {
      const emission = (token, tag) =>
        [...values.subarray(token * network.width, (token + 1) * network.width), 1].reduce(
          (total, value, column) => total + value * frozen.values[tag * columns + column],
          0,
        );
      const score = (path) =>
        path.reduce(
          (total, tag, t) => total + emission(t, tag) + (t ? transitions.values[path[t - 1] * tags + tag] : 0),
          0,
        );
      const paths = range(tags ** tokens.length).map((code) =>
        tokens.map((_, t) => Math.floor(code / tags ** t) % tags),
      );
      const partition = paths.reduce((total, path) => total + Math.exp(score(path)), 0);
      loss += Math.log(partition) - score([...encodeTags(tokens, documents[i].spans, labels)]);
    }
  }
  expect(summary.loss).toBeCloseTo(loss, 3);
});

test("it tags what it learned, with the encoder as it was", async () => {
  expect(unscored(await (await openOnnxTagger(files, runtime)).tag(documents))).toEqual(
    documents.map(({ spans }) => spans),
  );
  expect(await bytesIn(files, "onnx/model.onnx")).toEqual(await bytesIn(encoder, "onnx/model.onnx"));
  await expect(openTransformer(files)).rejects.toThrow("CRF on frozen features");
});
