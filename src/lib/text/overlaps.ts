import type { Extent } from "./spans.ts";

/** The groups of extents that overlap, directly or through others, in text order. Each keeps its members' given order. */
export function overlapGroups<T extends Extent>(extents: readonly T[]): T[][] {
  const groups: number[][] = [];
  let reach = 0;
  for (const i of [...extents.keys()].sort((a, b) => extents[a].start - extents[b].start)) {
    if (extents[i].start >= reach) groups.push([]);
    groups[groups.length - 1].push(i);
    reach = Math.max(reach, extents[i].end);
  }
  return groups.map((group) => group.sort((a, b) => a - b).map((i) => extents[i]));
}
