import type { Extent, Span } from "../text/spans.ts";
import { colourClass } from "../views/spans.ts";

/** A stretch of text to draw, with the words to write beneath it. Those of one text are in order and do not overlap. */
export interface TextMark extends Extent {
  classes: string;
  caption: string;
}

export interface MarkedPassage {
  text: string;
  marks: TextMark[];
}

/** One of several lines that are compared. */
export interface PassageRow extends MarkedPassage {
  title: string;
  gloss: string;
}

export const identifierName = (label: string): string =>
  /^(?:ID|IP|SSN|URL)$/.test(label) ? label : label.toLowerCase();

export function identifierMark({ start, end, label }: Span): TextMark {
  const classes = colourClass(label === "HOSPITAL" ? "FACILITY" : label);
  return { start, end, classes, caption: identifierName(label) };
}

/** Where marks lie once the text has been edited. One that the edit cuts through is dropped. */
export function marksAfterEdit({ text, marks }: MarkedPassage, edited: string): TextMark[] {
  const shorter = Math.min(text.length, edited.length);
  let [head, tail] = [0, 0];
  while (head < shorter && text[head] === edited[head]) head++;
  while (head + tail < shorter && text.at(-1 - tail) === edited.at(-1 - tail)) tail++;
  const [until, shift] = [text.length - tail, edited.length - text.length];
  return marks.flatMap((mark) => {
    const { start, end } = mark;
    if (end <= head) return mark;
    if (start >= until) return { ...mark, start: start + shift, end: end + shift };
    return start <= head && end >= until && end + shift > start ? { ...mark, end: end + shift } : [];
  });
}
