import type { Kernels } from "../../../assembly/build/tensor.ts";
import { range } from "../core/collections.ts";
import type { Pointer } from "../core/wasm.ts";
import type { EncoderBackend } from "../models/tensor/backend.ts";
import { backendOn } from "../models/tensor/cpu.ts";
import { kernelBuild } from "../models/tensor/kernels.ts";
import { KernelQueue, type QueueMemory, serveQueue } from "../models/tensor/queue.ts";
import { Tape } from "../models/tensor/tape.ts";
import { type ThreadFactory, WorkerClient } from "./worker.ts";

/** What a kernel thread works with. */
export interface KernelInstance {
  kernels: Kernels;
  memory: WebAssembly.Memory;
  /** This thread's own `productRoom()` floats. */
  room: Pointer;
}

/** A platform's faster `product`, or nothing where it cannot be had. */
export type NativeProduct = (
  instance: KernelInstance,
) => Promise<((...call: Parameters<Kernels["product"]>) => Promise<void> | undefined) | undefined>;

interface KernelThreadSetup extends Omit<KernelInstance, "kernels"> {
  module: WebAssembly.Module;
  queue: QueueMemory;
  wantsNative: boolean;
}

export class KernelWorker {
  private readonly native?: NativeProduct;

  constructor(native?: NativeProduct) {
    this.native = native;
  }

  /** Says whether it has a native product. After that answer it hears nothing but the queue. */
  async start({ module, memory, room, queue, wantsNative }: KernelThreadSetup): Promise<boolean> {
    const kernels = new WebAssembly.Instance(module, { env: { memory } }).exports as unknown as Kernels;
    kernels.useRoom(room);
    const product = wantsNative ? await this.native?.({ kernels, memory, room }) : undefined;
    // Growing by nothing tells this thread at once how far another has grown the memory.
    setTimeout(() => serveQueue(queue, { ...kernels, ...(product && { product }) }, () => memory.grow(0)));
    return product !== undefined;
  }

  /** Answers once the queue is stopped, when the thread can be ended safely. */
  idle(): void {}
}

/** A back end whose kernels run on `threads` others, while the calling thread waits. It needs shared memory. */
export async function threadedBackend(
  spawn: ThreadFactory,
  threads: number,
  { wantsNative = false } = {},
): Promise<EncoderBackend> {
  const build = kernelBuild(false);
  const heap = build.shared();
  const { module, memory, kernels } = heap;
  const queue = new KernelQueue(kernels, threads);
  const workers = range(threads).map(
    () => new WorkerClient<KernelWorker>(spawn(), (reason) => `A training thread stopped (${reason}).`),
  );
  const end = (): void => {
    for (const worker of workers) worker.end();
  };
  const starts = workers.map((worker) => {
    const setup = { module, memory, room: heap.allocate(kernels.productRoom()), queue: queue.memory, wantsNative };
    return worker.call((remote) => remote.start(setup));
  });
  const natives = await Promise.all(starts).catch((error: unknown) => {
    end();
    throw error;
  });
  return {
    ...backendOn(new Tape(heap, queue), natives.every(Boolean) ? `${build.name}+onnxruntime` : build.name),
    async dispose() {
      queue.stop();
      await Promise.allSettled(workers.map((worker) => worker.call((remote) => remote.idle())));
      end();
    },
  };
}
