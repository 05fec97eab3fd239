import { range } from "../../core/collections.ts";
import { sum } from "../../core/math.ts";

export function chunks<T>(items: readonly T[], size: number): T[][] {
  return range(Math.ceil(items.length / size)).map((index) => items.slice(index * size, (index + 1) * size));
}

export function joined(parts: readonly Int32Array[]): Int32Array {
  const whole = new Int32Array(sum(parts.map(({ length }) => length)));
  let at = 0;
  for (const part of parts) {
    whole.set(part, at);
    at += part.length;
  }
  return whole;
}
