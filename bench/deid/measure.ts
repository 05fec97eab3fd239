import type { Document } from "../../src/lib/corpus/corpus.ts";
import { coveredBy, touches } from "../../src/lib/text/entities.ts";
import type { Extent, Span } from "../../src/lib/text/spans.ts";

export interface Measured<T> {
  identifiers: number;
  /** Identifiers of which a letter or a digit is left. */
  missed: { document: Document; span: Span; isPartly: boolean }[];
  /** Runs of letters and digits outside all identifiers. */
  words: number;
  /** Those of which any part was removed, and what removed it. */
  lost: { document: Document; word: Extent; span: T }[];
}

/** Labels do not count: what is removed under the wrong one is still removed. */
export function measure<T extends Extent>(documents: readonly Document[], removed: readonly T[][]): Measured<T> {
  const result: Measured<T> = { identifiers: 0, missed: [], words: 0, lost: [] };
  for (const [i, document] of documents.entries()) {
    const { text, spans } = document;
    const [gone, annotated] = [removed[i], spans].map((extents) => coveredBy(extents, text.length));
    const left = Uint8Array.from(gone, (isGone, at) => Number(!isGone && /[\p{L}\p{N}]/u.test(text[at])));
    result.identifiers += spans.length;
    for (const span of spans)
      if (touches(left, span)) result.missed.push({ document, span, isPartly: touches(gone, span) });
    for (const { index: start, 0: match } of text.matchAll(/[\p{L}\p{M}\p{N}]+/gu)) {
      const word = { start, end: start + match.length };
      if (touches(annotated, word)) continue;
      result.words++;
      const span = removed[i].find((each) => each.start < word.end && start < each.end);
      if (span) result.lost.push({ document, word, span });
    }
  }
  return result;
}

export function percent(part: number, whole: number, digits = 1): string {
  return whole ? `${((100 * part) / whole).toFixed(digits)}%` : "";
}
