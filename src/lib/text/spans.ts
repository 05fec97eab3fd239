/** A stretch of text, in UTF-16 code units, end exclusive. */
export interface Extent {
  start: number;
  end: number;
}

/** One entity. A discontinuous one lists its two or more fragments in order; `start` and `end` are its outer extent. */
export interface Span extends Extent {
  label: string;
  fragments?: Extent[];
  /** The members of a union of taggers that found it. */
  foundBy?: string[];
}

export function overlaps(a: Extent, b: Extent): boolean {
  return a.start < b.end && b.start < a.end;
}

export function byPosition(a: Extent, b: Extent): number {
  return a.start - b.start || a.end - b.end;
}

/** The extent without white space at its edges. It is empty when it held nothing else. */
export function trimExtent(text: string, { start, end }: Extent): Extent {
  while (start < end && /\s/.test(text[start])) start++;
  while (end > start && /\s/.test(text[end - 1])) end--;
  return { start, end };
}

/** Of spans that overlap, keeps the longest (the earliest, on a tie). The result is in text order. */
export function longestSpans<T extends Extent>(spans: readonly T[]): T[] {
  const ordered = spans.toSorted(byPosition);
  if (ordered.every((span, i) => i === 0 || ordered[i - 1].end <= span.start)) return ordered;
  const taken = new Uint8Array(ordered.reduce((end, span) => Math.max(end, span.end), 0));
  return ordered
    .sort((a, b) => b.end - b.start - (a.end - a.start))
    .filter(({ start, end }) => {
      if (taken.subarray(start, end).includes(1)) return false;
      taken.fill(1, start, end);
      return true;
    })
    .sort(byPosition);
}
