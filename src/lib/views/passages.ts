import type { Extent } from "../text/spans.ts";

const PASSAGE = 6000;
const CONTEXT = 90;

/** Cuts a text into stretches that are quick to draw, at line ends or spaces where it can. There is at least one. */
export function passagesOf(text: string): Extent[] {
  const passages: Extent[] = [];
  let start = 0;
  do {
    const end = cutBefore(text, start + PASSAGE, 500);
    passages.push({ start, end });
    start = end;
  } while (start < text.length);
  return passages;
}

/** An extent with a line or so of the text around it. Of a very long one, only the beginning. */
export function surroundings(text: string, { start, end }: Extent): Extent {
  const cut = (at: number): number => cutBefore(text, at, 20);
  return { start: cut(start - CONTEXT), end: cut(Math.min(end, start + PASSAGE) + CONTEXT) };
}

/** The place just after a line end or else a space, at most `reach` before `at`. It never parts a surrogate pair. */
function cutBefore(text: string, at: number, reach: number): number {
  if (at >= text.length) return text.length;
  if (at <= reach) return 0;
  const stretch = text.slice(at - reach, at);
  const mark = ["\n", " "].find((each) => stretch.includes(each));
  if (mark) return at - reach + stretch.lastIndexOf(mark) + 1;
  return /[\udc00-\udfff]/.test(text[at]) ? at - 1 : at;
}
