import { existsSync, mkdirSync, readFileSync, renameSync, statSync, writeFileSync } from "node:fs";
import { createRequire } from "node:module";
import { dirname, join } from "node:path";
import { promisify } from "node:util";
import { gzip } from "node:zlib";
import { root } from "./stamp.mjs";

const BINARY = /^(onnxruntime-web\/.*\.wasm)\?url$/;
const { resolve } = createRequire(import.meta.url);

/** A Vite plugin for builds that hold the inference worker. It keeps ONNX Runtime under 25 MiB, some hosts' limit. */
export function onnxRuntime() {
  return {
    name: "onnx-runtime",
    enforce: "pre",
    async resolveId(id) {
      // The default entry would bring along a second, uncompressed copy.
      if (id === "onnxruntime-web/webgpu") return join(dirname(resolve(id)), "ort.webgpu.min.mjs");
      const binary = BINARY.exec(id)?.[1];
      if (binary) return `${await compressed(resolve(binary))}?url`;
    },
  };
}

/** Not named .gz, which some servers would label as an encoding and others not. */
async function compressed(source) {
  const { size, mtimeMs } = statSync(source);
  const path = join(root, ".cache/onnx-runtime", `${size}-${Math.round(mtimeMs)}`, "onnx-runtime.bin");
  if (!existsSync(path)) {
    mkdirSync(dirname(path), { recursive: true });
    const bytes = await promisify(gzip)(readFileSync(source));
    writeFileSync(`${path}.${process.pid}`, bytes);
    renameSync(`${path}.${process.pid}`, path);
  }
  return path;
}
