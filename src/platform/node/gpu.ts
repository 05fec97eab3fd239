import { execFile } from "node:child_process";
import { createRequire } from "node:module";
import { availableParallelism } from "node:os";
import { pathToFileURL } from "node:url";
import { promisify } from "node:util";
import type { EncoderBackend } from "../../lib/models/tensor/backend.ts";
import { type Adapter, type Gpu, noGpu } from "../../lib/models/transformer/training/device.ts";
import { webgpuBackend } from "../../lib/models/transformer/training/stage.ts";

const PROBE_TIMEOUT = 30_000;
/** Dawn writes to standard error about each driver that it misses, and a bad driver may crash or hang. */
const PROBE = `
  const gpu = (await import(process.argv[1])).create([]);
  const adapter = await gpu.requestAdapter({ powerPreference: "high-performance" });
  const { device, description, isFallbackAdapter } = adapter?.info ?? {};
  console.log(JSON.stringify(adapter && { name: device?.replace(/-$/, "") || description, isSoftware: isFallbackAdapter }));
`;

function dawnUrl(): string {
  try {
    return pathToFileURL(createRequire(import.meta.url).resolve("webgpu")).href;
  } catch {
    throw noGpu("the webgpu package is not installed", "Install it beside Spanbook: npm install webgpu");
  }
}

/** Looks for an adapter from another process. */
async function probe(): Promise<Adapter> {
  const command = ["--input-type=module", "--eval", PROBE, dawnUrl()];
  const { stdout, stderr } = await promisify(execFile)(process.execPath, command, { timeout: PROBE_TIMEOUT }).catch(
    ({ stderr, signal }) => ({ stdout: "null", stderr: signal ? `Error: its driver ended with ${signal}` : stderr }),
  );
  const adapter = JSON.parse(stdout.trim().split("\n").at(-1) as string);
  if (adapter) return adapter;
  throw noGpu(
    /^(?:\w*Error|Warning): (.*)/m.exec(stderr)?.[1] ?? "WebGPU finds no adapter",
    "Install its driver, which on Linux needs Vulkan, or train with the processor as the device.",
  );
}

/** Dawn ends when this is collected. */
let instance: GPU | undefined;

/** jax-js reads WebGPU from the globals that a browser has. */
async function openDawn(): Promise<EncoderBackend> {
  const { create, globals } = await import("webgpu");
  instance ??= create([]);
  Object.assign(globalThis, globals);
  // As Node has it from version 21
  globalThis.navigator ??= { userAgent: "Node.js/20", hardwareConcurrency: availableParallelism() } as Navigator;
  // Only while the device opens, since other libraries would take it as a sign to use the GPU too.
  Object.assign(navigator, { gpu: instance });
  try {
    return await webgpuBackend();
  } finally {
    Reflect.deleteProperty(navigator, "gpu");
  }
}

let found: Promise<Adapter> | undefined;

/** WebGPU through Dawn, which those who install Spanbook as a package may not have. */
export const nodeGpu: Gpu = { adapter: () => (found ??= probe()), backend: openDawn };
