import { memoryFile } from "../../../src/lib/corpus/source.ts";
import { openOnnxTagger } from "../../../src/lib/models/transformer/onnx/tagger.ts";
import { workerRuntime } from "../../../src/platform/browser/onnx.ts";
import { spawnWorker } from "../../../src/platform/browser/spawn.ts";
import workerUrl from "./worker.ts?worker&url";

Object.assign(window, {
  openTagger: (files, { device }) =>
    openOnnxTagger(
      files.map(({ path, bytes }) => memoryFile(path, bytes)),
      workerRuntime(() => spawnWorker(workerUrl), device),
    ),
});
