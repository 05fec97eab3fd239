import { type Extent, longestSpans, type Span } from "./spans.ts";

// Models number BIO tags over a list of labels: O is 0, and label k has B = 2k + 1 and I = 2k + 2.

export const OUTSIDE = 0;

export function tagNames(labels: readonly string[]): string[] {
  return ["O", ...labels.flatMap((label) => [`B-${label}`, `I-${label}`])];
}

/**
 * One tag number per token. Of overlapping spans the longest is used, a token that a span covers in part takes its
 * tag, and spans whose label is not listed are left out.
 */
export function encodeTags(tokens: readonly Extent[], spans: readonly Span[], labels: readonly string[]): Int32Array {
  const tags = new Int32Array(tokens.length);
  let token = 0;
  for (const span of longestSpans(spans.filter(({ label }) => labels.includes(label)))) {
    const begin = 2 * labels.indexOf(span.label) + 1;
    while (token < tokens.length && tokens[token].end <= span.start) token++;
    for (let tag = begin; token < tokens.length && tokens[token].start < span.end; tag = begin + 1) tags[token++] = tag;
  }
  return tags;
}

/** The entities of one sentence. As in conlleval an orphan I- opens one; with `strict` (IOB2) it is dropped. */
export function decodeTags(
  tokens: readonly Extent[],
  tags: ArrayLike<number>,
  labels: readonly string[],
  strict = false,
): Span[] {
  const spans: Span[] = [];
  let continuation = -1;
  for (let i = 0; i < tokens.length; i++) {
    const tag = tags[i];
    if (tag === continuation) {
      spans[spans.length - 1].end = tokens[i].end;
    } else if (tag === OUTSIDE || (strict && tag % 2 === 0)) {
      continuation = -1;
    } else {
      const label = (tag - 1) >> 1;
      spans.push({ start: tokens[i].start, end: tokens[i].end, label: labels[label] });
      continuation = 2 * label + 2;
    }
  }
  return spans;
}
