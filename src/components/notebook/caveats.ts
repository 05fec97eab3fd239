import { groupBy } from "../../lib/core/collections.ts";
import type { CellState } from "./cell.ts";

/** The caveats that several exhibits have, which a page gives once. With each go their numbers, unless it holds for all. */
export function sharedCaveats(cells: readonly CellState[]): Map<string, string[]> {
  const drawn = cells.filter(({ rendering }) => !rendering.isEmpty);
  const notes = drawn.flatMap(({ number, rendering }) =>
    [...new Set(rendering.notes)].map((note) => ({ note, number })),
  );
  const shared = [...groupBy(notes, ({ note }) => note)].filter(([, holders]) => holders.length > 1);
  return new Map(
    shared
      .sort(([, a], [, b]) => b.length - a.length)
      .map(([note, holders]) => [note, holders.length < drawn.length ? holders.map(({ number }) => number) : []]),
  );
}
