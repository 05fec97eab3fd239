import type { Span } from "../src/lib/text/spans.ts";

// Generators build plain strings in which entities are marked by private-use characters, so that sentences can be
// joined, wrapped and copied forward freely. Offsets are only worked out at the end.

const OPEN = "\ue000";
const DIVIDE = "\ue001";
const CLOSE = "\ue002";
const MARKED = /\ue000([^\ue001]*)\ue001([^\ue002]*)\ue002/g;

/** Marks `text` as an entity. Marks do not nest. */
export function mark(label: string, text: string): string {
  return OPEN + label + DIVIDE + text + CLOSE;
}

/** Rewrites the stretches outside entities and the entities' own text, leaving the marks whole. */
export function rewrite(
  marked: string,
  outside: (text: string) => string,
  inside: (text: string, label: string) => string = outside,
): string {
  let result = "";
  let position = 0;
  for (const match of marked.matchAll(MARKED)) {
    result += outside(marked.slice(position, match.index)) + mark(match[1], inside(match[2], match[1]));
    position = match.index + match[0].length;
  }
  return result + outside(marked.slice(position));
}

export function unmark(marked: string): { text: string; spans: Span[] } {
  const spans: Span[] = [];
  let removed = 0;
  const text = marked.replace(MARKED, (whole: string, label: string, surface: string, offset: number) => {
    spans.push({ start: offset - removed, end: offset - removed + surface.length, label });
    removed += whole.length - surface.length;
    return surface;
  });
  return { text, spans };
}
