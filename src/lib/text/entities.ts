import { compareText } from "../core/collections.ts";
import { byPosition, type Extent, type Span } from "./spans.ts";

export const LINE_BREAK = /[\n\r\v\f\x85\u2028\u2029]/;

export function fragmentsOf(span: Span): Extent[] {
  return span.fragments ?? [{ start: span.start, end: span.end }];
}

export function surfaceOf(text: string, fragments: readonly Extent[]): string {
  return fragments.map(({ start, end }) => text.slice(start, end)).join(" ");
}

/** The same for spans that cover the same text and have the same label. */
export function spanKey(span: Span): string {
  return `${fragmentsOf(span).map(({ start, end }) => `${start}-${end}`)} ${span.label}`;
}

/** A span that is given twice is one entity. */
export function distinctSpans(spans: readonly Span[]): Span[] {
  return [...new Map(spans.map((span) => [spanKey(span), span])).values()];
}

export function inTextOrder(a: Span, b: Span): number {
  return byPosition(a, b) || compareText(a.label, b.label);
}

/** 1 at each of the first `length` positions that some extent covers. */
export function coveredBy(extents: readonly Extent[], length: number): Uint8Array {
  const covered = new Uint8Array(length);
  for (const { start, end } of extents) covered.fill(1, start, end);
  return covered;
}

export function touches(covered: Uint8Array, { start, end }: Extent): boolean {
  return covered.subarray(start, end).includes(1);
}
