import type { Segmentable } from "../text/sentences.ts";

/** About this much text is encoded at a time, which bounds memory and the wait between reports of progress. */
const CHARACTERS_AT_ONCE = 30_000;

export function groupsOf<T extends Segmentable>(documents: readonly T[], size = CHARACTERS_AT_ONCE): T[][] {
  const groups: T[][] = [];
  let characters = size;
  for (const document of documents) {
    if (characters >= size) {
      groups.push([]);
      characters = 0;
    }
    groups[groups.length - 1].push(document);
    characters += document.text.length;
  }
  return groups;
}
