import { type Extent, overlaps } from "../../text/spans.ts";
import { tokenise } from "../../text/tokens.ts";

/** The tokens of a stretch of text. Those that make one character on the screen, as in a flag, are joined. */
export function wordsIn(text: string, { start, end }: Extent): Extent[] {
  const part = text.slice(start, end);
  const characters = new Intl.Segmenter("en").segment(part);
  const words: Extent[] = [];
  for (const token of tokenise(part)) {
    const [first, last] = [token.start, token.end - 1].map((at) => characters.containing(at) as Intl.SegmentData);
    const word = { start: start + first.index, end: start + last.index + last.segment.length };
    const before = words.at(-1);
    if (before && before.end > word.start) before.end = word.end;
    else words.push(word);
  }
  return words;
}

export function joinedExtent(a: Extent, b: Extent): Extent {
  return { start: Math.min(a.start, b.start), end: Math.max(a.end, b.end) };
}

/** The whole words that an extent touches. Nothing, if it holds only white space. */
export function snapped(words: readonly Extent[], extent: Extent): Extent | undefined {
  const touched = words.filter((word) => overlaps(word, extent));
  return touched.length ? joinedExtent(touched[0], touched[touched.length - 1]) : undefined;
}
