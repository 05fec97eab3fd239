import type { Segmentable } from "../../../text/sentences.ts";

/** About this much text is encoded at a time, which bounds memory and the wait between reports of progress. */
const CHARACTERS_AT_ONCE = 30_000;

export function groupsOf<T extends Segmentable>(documents: readonly T[]): T[][] {
  const groups: T[][] = [];
  let characters = CHARACTERS_AT_ONCE;
  for (const document of documents) {
    if (characters >= CHARACTERS_AT_ONCE) {
      groups.push([]);
      characters = 0;
    }
    groups[groups.length - 1].push(document);
    characters += document.text.length;
  }
  return groups;
}
