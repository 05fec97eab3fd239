import type { Random } from "../../src/lib/core/random.ts";
import type { Span } from "../../src/lib/text/spans.ts";

/** The chance of each annotation error. No span suffers more than one. */
export const NOISE = {
  /** Any span is left out. */
  missed: 0.015,
  /** A span takes in the title before it or the degree after it, or else loses the last of its several words. */
  shifted: 0.02,
  /** A HOSPITAL is labelled LOCATION, or the reverse. */
  relabelled: 0.02,
} as const;

const CONFUSED: Record<string, string | undefined> = { HOSPITAL: "LOCATION", LOCATION: "HOSPITAL" };

/** The span with one edge moved to another token boundary; the span itself where it is a lone word. */
export function shiftEdge(text: string, span: Span): Span {
  const title = /\b(?:Dr|Mr|Ms)\.\s*$/i.exec(text.slice(Math.max(0, span.start - 6), span.start));
  if (title) return { ...span, start: span.start - title[0].length };
  const degree = span.label === "NAME" && /^,\s(?:MD|DO|RN)\b/.exec(text.slice(span.end, span.end + 5));
  if (degree) return { ...span, end: span.end + degree[0].length };
  const lastWord = /,?\s+\S+$/.exec(text.slice(span.start, span.end));
  return lastWord ? { ...span, end: span.start + lastWord.index } : span;
}

export function withNoise(random: Random, text: string, spans: readonly Span[]): Span[] {
  return spans.flatMap((span) => {
    const draw = random.next();
    if (draw < NOISE.missed) return [];
    if (draw < NOISE.missed + NOISE.shifted) return shiftEdge(text, span);
    if (draw < NOISE.missed + NOISE.shifted + NOISE.relabelled)
      return { ...span, label: CONFUSED[span.label] ?? span.label };
    return span;
  });
}
