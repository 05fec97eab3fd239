import { expect, onTestFinished, test, vi } from "vitest";
import { openOnnxTagger } from "../../../../src/lib/models/transformer/onnx/tagger.ts";
import { saveTransformer } from "../../../../src/lib/models/transformer/save.ts";
import { transformerTagger } from "../../../../src/lib/models/transformer/training/tagger.ts";
import { nodeRuntime } from "../../../../src/platform/node/onnx.ts";
import recorded from "../../../fixtures/transformer-logits.json";
import { unscored } from "../../../support/model-folder.ts";
import { tinyModel } from "../../../support/tiny-encoder.ts";

test("where onnxruntime-node has no build, a model tags in WebAssembly, with no request", async () => {
  vi.spyOn(process, "platform", "get").mockReturnValue("darwin");
  vi.spyOn(process, "arch", "get").mockReturnValue("x64");
  const fetch = vi.spyOn(globalThis, "fetch").mockRejectedValue(new Error("offline"));
  const notes = vi.spyOn(console, "error").mockImplementation(() => {});
  onTestFinished(() => vi.restoreAllMocks());
  const model = tinyModel();
  const tagger = await openOnnxTagger(saveTransformer(model), await nodeRuntime());
  expect(unscored(await tagger.tag(recorded.cases))).toEqual(unscored(transformerTagger(model).tag(recorded.cases)));
  expect(notes).toHaveBeenCalledWith(expect.stringMatching(/darwin.x64.*WebAssembly/));
  expect(fetch).not.toHaveBeenCalled();
});
