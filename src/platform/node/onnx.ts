import { createRequire } from "node:module";
import { pathToFileURL } from "node:url";
import { InputError, messageOf } from "../../lib/core/errors.ts";
import { GIVEN_RUNTIME } from "../../lib/models/transformer/onnx/library.ts";
import { libraryRuntime, type OnnxRuntime } from "../../lib/models/transformer/onnx/session.ts";
import { note } from "./log.ts";

/** Native ONNX Runtime reports usage to Microsoft unless the main thread calls this before any thread loads it. */
export function disableTelemetry(): void {
  process.env.ORT_DISABLE_TELEMETRY = "1";
}

/** ONNX Runtime, through transformers.js, which those who install Spanbook as a package may not have. */
export async function nodeRuntime(threads?: number): Promise<OnnxRuntime> {
  disableTelemetry();
  try {
    return libraryRuntime(await import("@huggingface/transformers"), "cpu", threads);
  } catch (error) {
    const reason = messageOf(error).split("\n")[0];
    const runtime = await wasmRuntime().catch(() => {
      throw new InputError(
        `ONNX models need @huggingface/transformers, which cannot be loaded (${reason}).`,
        "Install it beside Spanbook: npm install --ignore-scripts @huggingface/transformers@4",
      );
    });
    note(`Native ONNX Runtime cannot be loaded on this machine (${reason}), so its slower WebAssembly build is used.`);
    return runtime;
  }
}

/** The browser's build of transformers.js, for machines such as Intel Macs, for which onnxruntime-node has no build. */
async function wasmRuntime(): Promise<OnnxRuntime> {
  const entry = pathToFileURL(createRequire(import.meta.url).resolve("@huggingface/transformers"));
  const ortEntry = pathToFileURL(createRequire(entry).resolve("onnxruntime-web"));
  const ort = await import(new URL("ort.node.min.mjs", ortEntry).href);
  // Without a path of its own, transformers.js would fetch the WebAssembly from a CDN.
  Object.assign(ort.env.wasm, { wasmPaths: new URL(".", ortEntry).href, numThreads: 1 });
  Object.assign(globalThis, { [GIVEN_RUNTIME]: ort });
  return libraryRuntime(await import(new URL("transformers.web.js", entry).href), "wasm");
}
