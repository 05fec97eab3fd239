import { setFlagsFromString } from "node:v8";
import { runInNewContext } from "node:vm";

/** Processor time, which other work on the machine disturbs less than it does the clock. */
export function cpuSeconds(): number {
  const { user, system } = process.cpuUsage();
  return (user + system) / 1e6;
}

/** So that what one measurement left behind is not charged to the next. */
export function collectGarbage(): void {
  setFlagsFromString("--expose-gc");
  runInNewContext("gc")();
}

export function median(values: number[]): number {
  return values.toSorted((a, b) => a - b)[values.length >> 1];
}
