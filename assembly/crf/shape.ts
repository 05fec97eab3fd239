import { FLOAT } from "../common/simd";

/** The number of tags. */
export let states: i32 = 0;
/** Bytes in a row of one float per tag, padded to whole vectors. */
export let rowBytes: usize = 0;
/** Every weight, row and score has its gradient this many bytes after it. */
export let mirror: usize = 0;

export function configure(stateCount: i32, mirrorBytes: usize): void {
  states = stateCount;
  rowBytes = <usize>((stateCount + 3) & ~3) * FLOAT;
  mirror = mirrorBytes;
}

export function clear(start: usize, bytes: usize): void {
  memory.fill(start, 0, bytes);
}
