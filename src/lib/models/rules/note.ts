import { getOrCreate } from "../../core/collections.ts";
import type { Lexicon } from "../../features/lexicons/word-classes.ts";
import type { Extent } from "../../text/spans.ts";
import { TERM_PAIRS } from "./vocabulary/clinical.ts";
import { type WordType, wordTypeOf } from "./word-types.ts";

export interface NoteWord extends WordType, Extent {
  /** What lies between the last word and this one, with the ending of a possessive, as `plainGap` writes it. */
  gap: string;
}

/** The indexes of a first and a last word. */
export type WordRange = [first: number, last: number];

/** O'Brien is one word. The group is the ending of Voss's or I'm, which goes to the gap. */
const WORD =
  /[\p{L}\d][\p{L}\p{M}\d]{0,99}(?:'(?!(?:[sSdmt]|ll|re|ve)\b)\p{L}[\p{L}\p{M}]{0,40}){0,2}('(?:[sSdmt]|ll|re|ve)\b)?/gu;
/** Stands before the first word and after the last, so that no rule checks bounds. */
const EDGE: NoteWord = {
  text: "",
  key: "",
  classes: 0,
  shape: "lower",
  role: "function",
  start: 0,
  end: 0,
  gap: "\n\n",
};
const CONTEXT = 48;
/** A note with no more capitalised words than this has them only in its template. */
const UNCASED_SHARE = 0.02;
const PAIR_ENDS = new Set([...TERM_PAIRS].map((pair) => pair.split(" ")[1]));

/** One form for each line end and possessive. Blanks become one, or a tab where they part two columns. */
function plainGap(gap: string): string {
  if (gap === " " || gap === ". " || gap === ", ") return gap;
  return gap
    .slice(0, 4 * CONTEXT)
    .replace(/[^\S\n]+/g, (blanks) => (/\t|.{3}/.test(blanks) ? "\t" : " "))
    .replace(/[ \t]?\n[ \t]?/g, "\n")
    .replace(/ (?=[,.;:])/g, "")
    .replace("'S", "'s");
}

/** A text and its words, as the recognisers read it. */
export class ParsedNote {
  readonly text: string;
  readonly lexicon: Lexicon;
  readonly words: NoteWord[] = [];
  /** Whether it is written in small letters or in capitals, so that case says nothing of a word. */
  readonly isUncased: boolean;

  /** `types` may be shared by many notes, to look each word up once. */
  constructor(source: string, lexicon: Lexicon, types = new Map<string, WordType>()) {
    // Each is replaced by one character, so offsets hold, and no pattern has to know of them.
    const text = source
      .replace(/[\u00a0\u2007\u2009\u202f]/g, " ")
      .replace(/[\u2010\u2011]/g, "-")
      .replaceAll("’", "'");
    this.text = text;
    this.lexicon = lexicon;
    let previous = EDGE;
    for (const match of text.matchAll(WORD)) {
      const [start, ending] = [match.index, match[1]];
      const spelling = ending ? match[0].slice(0, -ending.length) : match[0];
      const type = getOrCreate(types, spelling, () => wordTypeOf(spelling, lexicon));
      const { key, classes, shape } = type;
      const gap = previous === EDGE ? EDGE.gap : plainGap(text.slice(previous.end, start));
      const role = ending?.[1] === "t" ? "function" : type.role;
      const word = { text: spelling, key, classes, shape, role, start, end: start + spelling.length, gap };
      if (PAIR_ENDS.has(key) && /^(?:[ –-]|'s )$/.test(gap) && TERM_PAIRS.has(`${previous.key} ${key}`)) {
        for (const part of [previous, word]) Object.assign(part, { role: "clinical", classes: 0 });
      }
      this.words.push(word);
      previous = word;
    }
    const titled = this.words.filter(({ shape }, index) => shape === "title" && index > 0);
    this.isUncased = titled.length <= UNCASED_SHARE * this.words.length;
  }

  at(index: number): NoteWord {
    return index >= 0 && index < this.words.length ? this.words[index] : EDGE;
  }

  between(first: number, last: number): NoteWord[] {
    return this.words.slice(first, last + 1);
  }

  /** The index of the first word that ends after this offset. */
  indexAt(offset: number): number {
    let [low, high] = [0, this.words.length];
    while (low < high) {
      const middle = (low + high) >>> 1;
      if (this.words[middle].end > offset) high = middle;
      else low = middle + 1;
    }
    return low;
  }

  extent(first: number, last: number): Extent {
    return { start: this.words[first].start, end: this.words[last].end };
  }

  before(offset: number): string {
    return this.text.slice(Math.max(0, offset - CONTEXT), offset);
  }

  after(offset: number): string {
    return this.text.slice(offset, offset + CONTEXT);
  }

  /** Whether a capital here tells nothing. */
  opensSentence(index: number): boolean {
    return /[\n.!?:;*•"“|\t]|^ ?[-–—)]+ /.test(this.at(index).gap);
  }

  /** Whether a capital here was chosen: the word follows one in small letters, or an opening "Can" or "For", in the same sentence. */
  isInProse(index: number): boolean {
    const { shape, role, key } = this.at(index - 1);
    const isOpener = shape === "title" && role === "function" && key !== "the" && this.opensSentence(index - 1);
    return (shape === "lower" || isOpener) && !this.opensSentence(index);
  }

  /** Whether the word names a field or a section. */
  isHeading(index: number): boolean {
    return /^ ?[:#]/.test(this.after(this.at(index).end));
  }
}
