import { type Adapter, type Hardware, noGpu } from "../../lib/models/transformer/training/device.ts";
import { wasmBackend, webgpuBackend } from "../../lib/models/transformer/training/stage.ts";

async function adapter(): Promise<Adapter> {
  const { info } = (await navigator.gpu?.requestAdapter({ powerPreference: "high-performance" })) ?? {};
  if (!info) throw noGpu("this browser offers no WebGPU");
  const name = info.description || `${info.vendor} ${info.architecture}`.trim() || "the GPU";
  return { name, isSoftware: info.isFallbackAdapter };
}

export const BROWSER_HARDWARE: Hardware = {
  cpu: () => wasmBackend,
  gpu: { adapter, backend: webgpuBackend },
  now: () => performance.now(),
};
