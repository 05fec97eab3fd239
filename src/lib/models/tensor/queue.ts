// One training on several threads. The tape's thread writes kernel calls into shared memory and sleeps; the others take
// them in order. No sum is ever split between threads, so their number does not change a result.
import type { Kernels } from "../../../../assembly/build/tensor.ts";
import { InputError } from "../../core/errors.ts";

/** Places in `control`. */
const [ROUND, TASKS, NEXT, DONE, BUSY, FAILED] = [0, 1, 16, 32, 48, 49];
const STOP = -1;
const MOST_TASKS = 1 << 14;
const MOST_NUMBERS = 1 << 19;
const LONGEST_TASK = 1 << 10;
/** Most waits for another thread are over sooner than a sleep could be. */
const SPINS = 20_000;

export interface QueueMemory {
  control: Int32Array;
  /** [tasks + 1] Where each task starts in `calls`. */
  starts: Int32Array;
  /** [tasks] How many tasks must be done before each may begin. */
  after: Int32Array;
  /** For each call: its kernel's number, the count of its arguments, and those. */
  calls: Float64Array;
}

type Kernel = (...numbers: number[]) => unknown;

/** The writing end. */
export class KernelQueue {
  readonly threads: number;
  readonly memory: QueueMemory;
  /** Kernels that only write their call down. */
  private readonly recorder: Kernels;
  private tasks = 0;
  private end = 0;

  constructor(kernels: Kernels, threads: number) {
    const integers = (count: number): Int32Array => new Int32Array(new SharedArrayBuffer(4 * count));
    const calls = new Float64Array(new SharedArrayBuffer(8 * MOST_NUMBERS));
    this.memory = { control: integers(64), starts: integers(MOST_TASKS + 1), after: integers(MOST_TASKS), calls };
    this.threads = threads;
    const recorders = Object.keys(kernels).map((name, index): [string, Kernel] => [
      name,
      (...numbers) => {
        calls.set([index, numbers.length, ...numbers], this.end);
        this.end += 2 + numbers.length;
      },
    ]);
    this.recorder = Object.fromEntries(recorders) as unknown as Kernels;
  }

  /** Adds a task for each item. They run in any order, once all that was added before them is done. */
  add<Item>(items: readonly Item[], task: (kernels: Kernels, item: Item) => void): void {
    let earlier = this.tasks;
    for (const item of items) {
      if (this.tasks === MOST_TASKS || this.end + LONGEST_TASK > MOST_NUMBERS) {
        this.flush();
        earlier = 0;
      }
      task(this.recorder, item);
      this.memory.after[this.tasks++] = earlier;
      this.memory.starts[this.tasks] = this.end;
    }
  }

  /** Returns when every task is done. */
  flush(): void {
    if (this.tasks === 0) return;
    const { control } = this.memory;
    this.startRound(this.tasks);
    this.tasks = this.end = 0;
    for (let busy = this.threads; busy > 0; busy = Atomics.load(control, BUSY)) Atomics.wait(control, BUSY, busy);
    if (control[FAILED]) throw new InputError("A training thread failed.", "Free some memory, or use fewer workers.");
  }

  stop(): void {
    this.startRound(STOP);
  }

  private startRound(tasks: number): void {
    const { control } = this.memory;
    [control[TASKS], control[NEXT], control[DONE], control[BUSY]] = [tasks, 0, 0, this.threads];
    Atomics.add(control, ROUND, 1);
    Atomics.notify(control, ROUND);
  }
}

/** The reading end, which keeps its thread until the queue is stopped. A kernel may return a promise. */
export async function serveQueue(
  { control, starts, after, calls }: QueueMemory,
  kernels: object,
  onRound: () => void,
): Promise<void> {
  const byNumber: Kernel[] = Object.values(kernels);
  for (let round = 0; ; round++) {
    // A notice may come late, from the round before.
    while (Atomics.load(control, ROUND) === round) Atomics.wait(control, ROUND, round);
    if (control[TASKS] === STOP) return;
    onRound();
    for (let task = Atomics.add(control, NEXT, 1); task < control[TASKS]; task = Atomics.add(control, NEXT, 1)) {
      waitUntilDone(control, after[task]);
      try {
        for (let at = starts[task]; at < starts[task + 1]; at += 2 + calls[at + 1]) {
          const running = byNumber[calls[at]](...calls.subarray(at + 2, at + 2 + calls[at + 1]));
          if (running instanceof Promise) await running;
        }
      } catch {
        Atomics.store(control, FAILED, 1);
      }
      Atomics.add(control, DONE, 1);
      Atomics.notify(control, DONE);
    }
    if (Atomics.sub(control, BUSY, 1) === 1) Atomics.notify(control, BUSY);
  }
}

function waitUntilDone(control: Int32Array, tasks: number): void {
  for (let spins = 0, done = Atomics.load(control, DONE); done < tasks; done = Atomics.load(control, DONE)) {
    if (spins++ > SPINS) Atomics.wait(control, DONE, done);
  }
}
