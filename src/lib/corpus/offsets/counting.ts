import { BOM } from "../decode.ts";
import type { Unit } from "../formats/format.ts";

/** One way in which a file's offsets may have been counted. */
export interface Counting {
  unit: Unit;
  /** The byte-order mark came after the offsets. */
  skipsBom?: boolean;
  /** The length of a line end when the offsets were made, if it has changed since. */
  lineEnd?: 1 | 2;
  /** Accents were parted from their letters after the offsets were made. */
  composed?: boolean;
  /** Blanks at the ends of lines came after the offsets. */
  skipsPadding?: boolean;
}

/** Turns an offset into an index of the text; -1 when it is past the end or inside a character. */
export type Locator = (offset: number) => number;

export const ASTRAL = /[\u{10000}-\u{10FFFF}]/u;
const ACCENT = /[\u0300-\u036F]/;

/** Every counting that could give this text different offsets, the format's own first. */
export function countingsFor(text: string, unit: Unit): Counting[] {
  const others: Unit[] = [];
  if (ASTRAL.test(text)) others.push("code points", "UTF-16 units");
  if (/\P{ASCII}/u.test(text)) others.push("code points", "UTF-8 bytes");
  let countings = [...new Set([unit, ...others])].map((each): Counting => ({ unit: each }));
  const vary = (change: Partial<Counting>): void => {
    countings = countings.flatMap((counting) => [counting, { ...counting, ...change }]);
  };
  if (text.includes("\r\n")) vary({ lineEnd: 1 });
  else if (text.includes("\n")) vary({ lineEnd: 2 });
  if (text.startsWith(BOM)) vary({ skipsBom: true });
  if (ACCENT.test(text)) vary({ composed: true });
  if (/[ \t][\r\n]/.test(text)) vary({ skipsPadding: true });
  return countings;
}

function widthOf(point: number, unit: Unit): number {
  if (unit === "code points" || point < 0x80) return 1;
  if (unit === "UTF-16 units") return point > 0xffff ? 2 : 1;
  return point < 0x800 ? 2 : point < 0x10000 ? 3 : 4;
}

export function locator(text: string, { unit, skipsBom, lineEnd, composed, skipsPadding }: Counting): Locator {
  const isUnchanged = !skipsBom && !lineEnd && !composed && !skipsPadding;
  if (isUnchanged && (unit === "UTF-16 units" || (unit === "code points" && !ASTRAL.test(text)))) {
    return (offset) => (offset >= 0 && offset <= text.length && !splitsPair(text, offset) ? offset : -1);
  }
  const indices: number[] = [];
  for (let index = skipsBom ? 1 : 0; index < text.length; ) {
    const point = text.codePointAt(index) ?? 0;
    if (skipsPadding && (point === 10 || point === 13)) {
      while (/[ \t]/.test(text[indices[indices.length - 1]] ?? "")) indices.pop();
    }
    let width = widthOf(point, unit);
    if (point === 10 && lineEnd) width = lineEnd === 2 ? 2 : Number(text[index - 1] !== "\r");
    if (composed && point >= 0x300 && point <= 0x36f) width = 0;
    for (let part = 0; part < width; part++) indices.push(part === 0 ? index : -1);
    index += point > 0xffff ? 2 : 1;
  }
  indices.push(text.length);
  return (offset) => indices[offset] ?? -1;
}

function splitsPair(text: string, index: number): boolean {
  return (text.codePointAt(index - 1) ?? 0) > 0xffff;
}

/** Turns an index of the text into an offset in code points. */
export function codePointOffsets(text: string): (index: number) => number {
  if (!ASTRAL.test(text)) return (index) => index;
  const offsets = new Int32Array(text.length + 1);
  for (let index = 1; index <= text.length; index++)
    offsets[index] = offsets[index - 1] + Number(!splitsPair(text, index));
  return (index) => offsets[index];
}

/** How a counting departs from the format's rule. */
export function describeCounting({ unit, skipsBom, lineEnd, composed, skipsPadding }: Counting, usual: Unit): string {
  return [
    unit !== usual && `in ${unit} rather than ${usual}`,
    skipsBom && "without the byte-order mark",
    lineEnd && `with ${lineEnd === 1 ? "LF" : "CRLF"} line ends`,
    composed && "with each accented letter as one character",
    skipsPadding && "without the blanks at the ends of lines",
  ]
    .filter(Boolean)
    .join(" and ");
}
