import { setFlagsFromString } from "node:v8";
import { runInNewContext } from "node:vm";
import type { EncoderConfig } from "../../lib/models/transformer/encoder.ts";
import { type BackendFactory, wasmBackend } from "../../lib/models/transformer/training/stage.ts";
import { threadedBackend } from "../../lib/runtime/kernel-threads.ts";
import { disableTelemetry } from "./onnx.ts";
import { KERNEL_THREAD } from "./places.ts";
import { spawnThread } from "./threads.ts";

/** Up to this width native products save little, and without them an encoder trains to the same bits as in a page. */
const NARROW = 128;

export const isWide = ({ hidden }: EncoderConfig): boolean => hidden > NARROW;

export function cpuTraining(config: EncoderConfig, threads: number): BackendFactory {
  const wantsNative = isWide(config);
  if (threads === 1 && !wantsNative) return wasmBackend;
  disableTelemetry();
  return () => threadedBackend(() => spawnThread(KERNEL_THREAD), threads, { wantsNative });
}

/** The engine does not count shared memory, so it would keep a finished stage's gigabytes through the next. */
export function collectGarbage(): void {
  setFlagsFromString("--expose-gc");
  runInNewContext("gc")();
}
