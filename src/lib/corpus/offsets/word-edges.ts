import { least, sum } from "d3-array";
import { surfaceOf } from "../../text/entities.ts";
import type { RawDocument } from "../formats/format.ts";
import { excerpt, type Warnings } from "../warnings.ts";
import { ASTRAL, type Counting, codePointOffsets, describeCounting, locator } from "./counting.ts";

const IN_WORD = /^[\p{L}\p{N}]{2}$/u;
const USUAL: Counting = { unit: "code points" };
/** A browser counts an emoji as two, and shows CRLF as one character, as Python reads it. */
const OTHERS: Counting[] = [
  { unit: "UTF-16 units" },
  { unit: "code points", lineEnd: 1 },
  { unit: "UTF-16 units", lineEnd: 1 },
];
const SAMPLE = 200;

export function isWholeWords(text: string, start: number, end: number): boolean {
  if (start < 0 || end <= start || /\s/.test(text[start] + text[end - 1])) return false;
  return [start, end].every((at) => at === 0 || !IN_WORD.test(text.slice(at - 1, at + 1)));
}

function isInDoubt({ text, spans }: RawDocument): boolean {
  const isUnrecorded = spans.length > 0 && spans.every(({ surface }) => surface === undefined);
  return isUnrecorded && (text.includes("\r\n") || ASTRAL.test(text));
}

/** How many entities start or end inside a word. */
export function cuts(documents: readonly RawDocument[], counting: Counting): number {
  return sum(documents, ({ text, spans }) => {
    const locate = locator(text, counting);
    const fragments = spans.flatMap((span) => span.fragments);
    return fragments.filter(({ start, end }) => !isWholeWords(text, locate(start), locate(end))).length;
  });
}

/** Where a file records no texts, another counting under which far fewer entities cut a word. */
export function likelierCounting(documents: readonly RawDocument[], fewest: number): Counting | undefined {
  const sample = documents.filter(isInDoubt).slice(0, SAMPLE);
  const usual = cuts(sample, USUAL);
  if (usual < fewest) return undefined;
  const best = least(OTHERS, (counting) => cuts(sample, counting));
  return best && cuts(sample, best) <= usual / 4 ? best : undefined;
}

/** doccano exports a browser's offsets for entities made in it, and imported ones as they came, with no texts. */
export function recountDoccano(documents: RawDocument[], file: string, warnings: Warnings): RawDocument[] {
  const counting = likelierCounting(documents, 1);
  if (!counting) return documents;
  const message = `The entities fall on whole words only when counted ${describeCounting(counting, USUAL.unit)}, as doccano does, so they were read that way.`;
  warnings.add("offsets-recounted", message, { file });
  return documents.map((document) => {
    if (!isInDoubt(document)) return document;
    const { text } = document;
    const [locate, toPoints] = [locator(text, counting), codePointOffsets(text)];
    const spans = document.spans.map((span) => {
      const found = span.fragments.map(({ start, end }) => ({ start: locate(start), end: locate(end) }));
      if (found.some(({ start, end }) => start < 0 || end < 0)) return span;
      const fragments = found.map(({ start, end }) => ({ start: toPoints(start), end: toPoints(end) }));
      return { ...span, fragments, surface: surfaceOf(text, found) };
    });
    return { ...document, spans };
  });
}

/** With no recorded text to go by, a cut word is the only sign that accents were taken apart after annotation. */
export function warnOfPartedAccents({ text, spans }: RawDocument, file: string, warnings: Warnings): void {
  const accent = text.search(/[\u0300-\u036F]/);
  const cutsWord = (at: number): boolean => at >= accent && /^[\p{L}\p{M}\d]{2}$/u.test(text.slice(at - 1, at + 1));
  const span = accent > 0 && spans.find(({ fragments }) => fragments.some(({ end }) => cutsWord(end)));
  if (!span) return;
  const message = `An entity ${excerpt(span.label)} ends inside a word, after an accent that is a character of its own. The offsets were kept; if the text was changed after annotation, export it again.`;
  warnings.once("offset-unit", message, { file, line: span.line });
  warnings.lose("an entity after a separate accent cuts a word");
}
