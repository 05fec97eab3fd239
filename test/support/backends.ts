import { setFlagsFromString } from "node:v8";
import { cpuBackend } from "../../src/lib/models/tensor/cpu.ts";

// Node 20 has relaxed SIMD only behind a flag.
if (process.versions.node.startsWith("20.")) setFlagsFromString("--experimental-wasm-relaxed-simd");

/** Every back end by name, so that one suite runs on all. */
export const BACKENDS = [
  ["wasm-simd", () => cpuBackend({ plain: true })],
  ["wasm-relaxed-simd", () => cpuBackend()],
] as const;

export function largestGap(a: ArrayLike<number>, b: ArrayLike<number>): number {
  return a.length === b.length ? Math.max(...Array.from(a, (value, i) => Math.abs(value - b[i]))) : Infinity;
}
