import type { Extent } from "../text/spans.ts";

/** 1 at each position of the text that some extent covers. */
export function coverage(text: string, extents: readonly Extent[]): Uint8Array {
  const covered = new Uint8Array(text.length);
  for (const { start, end } of extents) covered.fill(1, start, end);
  return covered;
}
