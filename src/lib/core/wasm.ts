import { InputError } from "./errors.ts";

const PAGE = 65536;
const ADDRESS_SPACE = 65536 * PAGE;
/** Memory below this belongs to the kernels' own constants. */
const HEAP_START = PAGE;

/** A byte offset into a `Heap`. */
export type Pointer = number;

/** Compiles a built kernel module on first use. Each call of the result gives a fresh instance with its own memory. */
export function kernelFactory<Kernels>(base64: string, { shared = false } = {}): () => Heap<Kernels> {
  let module: WebAssembly.Module | undefined;
  return () => {
    module ??= new WebAssembly.Module(Uint8Array.from(atob(base64), (character) => character.charCodeAt(0)));
    const memory = new WebAssembly.Memory({ initial: 2, ...(shared && { shared, maximum: ADDRESS_SPACE / PAGE }) });
    return new Heap<Kernels>(module, memory);
  };
}

/** A kernel instance and a bump allocator over its memory. Views go stale when memory grows: keep pointers instead. */
export class Heap<Kernels> {
  readonly kernels: Kernels;
  readonly module: WebAssembly.Module;
  readonly memory: WebAssembly.Memory;
  /** The next free byte. Set it back to an earlier value to free all that was allocated since. */
  top: Pointer = HEAP_START;
  /** Memory from here on is zero. */
  highWater: Pointer = HEAP_START;

  constructor(module: WebAssembly.Module, memory: WebAssembly.Memory) {
    this.module = module;
    this.memory = memory;
    this.kernels = new WebAssembly.Instance(module, { env: { memory } }).exports as Kernels;
  }

  /** Zeroed room for `count` four-byte values, on a cache line. */
  allocate(count: number): Pointer {
    const pointer = this.top;
    const end = pointer + Math.ceil(count / 16) * 64;
    if (end > this.memory.buffer.byteLength) this.grow(end);
    if (pointer < this.highWater) this.i32(pointer, (Math.min(end, this.highWater) - pointer) / 4).fill(0);
    this.top = end;
    this.highWater = Math.max(this.highWater, end);
    return pointer;
  }

  /** Allocates a copy of `values`. */
  store(values: Float32Array | Int32Array): Pointer {
    const pointer = this.allocate(values.length);
    (values instanceof Float32Array ? this.f32(pointer, values.length) : this.i32(pointer, values.length)).set(values);
    return pointer;
  }

  f32(pointer: Pointer, count: number): Float32Array {
    return new Float32Array(this.memory.buffer, pointer, count);
  }

  f64(pointer: Pointer, count: number): Float64Array {
    return new Float64Array(this.memory.buffer, pointer, count);
  }

  i32(pointer: Pointer, count: number): Int32Array {
    return new Int32Array(this.memory.buffer, pointer, count);
  }

  private grow(needed: number): void {
    const size = this.memory.buffer.byteLength;
    const target = Math.max(needed, Math.min(size * 1.25, ADDRESS_SPACE));
    try {
      this.memory.grow(Math.ceil((target - size) / PAGE));
    } catch {
      throw new InputError(
        `This job needs over ${Math.round(needed / 1e6)} MB of memory, which is not available.`,
        "Use fewer documents, labels or workers.",
      );
    }
  }
}

/** The length of a row of `count` floats once it is padded to whole SIMD vectors. */
export function padded(count: number): number {
  return (count + 3) & ~3;
}
