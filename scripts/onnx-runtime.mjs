import { existsSync, mkdirSync, readFileSync, renameSync, statSync, writeFileSync } from "node:fs";
import { createRequire } from "node:module";
import { dirname, join } from "node:path";
import { gzipSync } from "node:zlib";
import { root } from "./stamp.mjs";

const BINARY = "onnxruntime-web/ort-wasm-simd-threaded.asyncify.wasm";

/** A Vite plugin for builds that hold the inference worker. It keeps ONNX Runtime under 25 MiB, some hosts' limit. */
export function onnxRuntime() {
  const binary = () => createRequire(import.meta.url).resolve(BINARY);
  return {
    name: "onnx-runtime",
    enforce: "pre",
    resolveId(id) {
      // The default entry would bring along a second, uncompressed copy.
      if (id === "onnxruntime-web/webgpu") return join(dirname(binary()), "ort.webgpu.min.mjs");
      if (id === `${BINARY}?url`) return `${compressed(binary())}?url`;
    },
  };
}

/** Not named .gz, which some servers would label as an encoding and others not. */
function compressed(source) {
  const { size, mtimeMs } = statSync(source);
  const path = join(root, ".cache/onnx-runtime", `${size}-${Math.round(mtimeMs)}`, "onnx-runtime.bin");
  if (!existsSync(path)) {
    mkdirSync(dirname(path), { recursive: true });
    writeFileSync(`${path}.${process.pid}`, gzipSync(readFileSync(source)));
    renameSync(`${path}.${process.pid}`, path);
  }
  return path;
}
