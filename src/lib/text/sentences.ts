import type { Extent } from "./spans.ts";
import { tokenise } from "./tokens.ts";

/** A sentence is its tokens, in order, and has at least one. */
export type Sentence = Extent[];

/** Text, with its own sentences when it came already tokenised. */
export interface Segmentable {
  text: string;
  sentences?: Sentence[];
}

const LINE_BREAK = /\r\n|[\n\r\f\u2028\u2029]/g;
/** Lines outside these lengths were not broken by word wrap. */
const WRAPPED_LINE = { shortest: 55, longest: 135 };
const FIELD_OR_ITEM = /^(?:\p{Lu}[\p{L}\p{M}\d #/()'.º-]{0,40}:|\d{1,2}[.)]\s|[-*•]\s)/u;
/** An initial, a short capitalised word (Dr, Prof, Avda) or a common small abbreviation. */
const ABBREVIATION = /^(?:\p{L}|\p{Lu}\p{Ll}{1,3}|DR|MR|MRS|MS|ST|MT|dr|mr|mrs|ms|st|vs|approx|al|cf)$/u;

export function sentencesOf(document: Segmentable): Sentence[] {
  return document.sentences ?? splitSentences(document.text, tokenise(document.text));
}

function splitSentences(text: string, tokens: Extent[]): Sentence[] {
  const sentences: Sentence[] = [];
  let first = 0;
  let lineStart = tokens[0]?.start ?? 0;
  for (let next = 1; next < tokens.length; next++) {
    const gapStart = tokens[next - 1].end;
    const gap = text.slice(gapStart, tokens[next].start);
    const breaks = gap === "" || gap === " " ? 0 : (gap.match(LINE_BREAK)?.length ?? 0);
    const ends =
      breaks > 1 ||
      (breaks === 1 && !isWrapped(text, gapStart - lineStart, tokens[next].start)) ||
      endsAtMark(text, tokens, first, next);
    if (breaks) lineStart = tokens[next].start;
    if (ends) {
      sentences.push(tokens.slice(first, next));
      first = next;
    }
  }
  if (first < tokens.length) sentences.push(tokens.slice(first));
  return sentences;
}

function isWrapped(text: string, lineLength: number, nextStart: number): boolean {
  const next = text.slice(nextStart, nextStart + 48);
  if (/^\p{Ll}/u.test(next)) return true;
  return lineLength >= WRAPPED_LINE.shortest && lineLength <= WRAPPED_LINE.longest && !FIELD_OR_ITEM.test(next);
}

/** Whether the token before `next` is a mark that closes the sentence which began at `first`. */
function endsAtMark(text: string, tokens: Extent[], first: number, next: number): boolean {
  const { start, end } = tokens[next - 1];
  const mark = text[start];
  if ("。！？।".includes(mark)) return true;
  if (!".!?".includes(mark) || end === tokens[next].start || next - first < 2) return false;
  const following = text.slice(tokens[next].start, tokens[next].end + 2);
  if (!/^(?:[\p{Lu}\p{Lo}¿¡]|\d\d?[.)]\s)/u.test(following)) return false;
  const before = text.slice(tokens[next - 2].start, tokens[next - 2].end);
  const isEnumerator = next - first === 2 && /^\d+$/.test(before);
  return mark !== "." || !(isEnumerator || ABBREVIATION.test(before));
}
