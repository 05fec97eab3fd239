import { hasMedicalEnding } from "../../features/lexicons/morphology.ts";
import { keyOf, type Lexicon, WordClass } from "../../features/lexicons/word-classes.ts";
import type { Extent } from "../../text/spans.ts";
import { BARE_EPONYMS } from "./terms.ts";
import { ABBREVIATIONS, BRANDS } from "./vocabulary/clinical.ts";
import { CALENDAR_WORDS, FUNCTION_WORDS, GENERAL_PROPER_NOUNS, TITLES } from "./vocabulary/english.ts";
import { COUNTRIES, isNationality, STATES } from "./vocabulary/regions.ts";

/** "title" is capitalised, "initial" one capital, and "code" a mixture of letters and digits. */
type WordShape = "lower" | "title" | "upper" | "initial" | "number" | "code";

/**
 * What a word is out of context. "proper" is the name of a person or town, "ambiguous" is that and an ordinary word too,
 * and "general" is capitalised but points at nobody: a month, a state, a people.
 */
type WordRole = "function" | "ordinary" | "clinical" | "general" | "ambiguous" | "proper" | "unknown" | "numeric";

interface WordType {
  text: string;
  key: string;
  classes: number;
  shape: WordShape;
  role: WordRole;
}

export interface NoteWord extends WordType, Extent {
  /** What lies between the last word and this one, with a possessive's ending but with each run of blanks as one. */
  gap: string;
}

const WORD =
  /[\p{L}\d][\p{L}\p{M}\d]*(?:['’](?![sS]\b|(?:[dmt]|ll|re|ve)\b)\p{L}[\p{L}\p{M}]*)*(['’](?:[sSdmt]|ll|re|ve)\b)?/gu;
const { ordinary, common, medical, name, given, frequent, capitalised, town, city } = WordClass;

function shapeOf(text: string): WordShape {
  if (/\d/.test(text)) return /\D/.test(text) ? "code" : "number";
  if (!/^(?:[dl]['’])?\p{Lu}/u.test(text)) return "lower";
  if (/\p{Ll}/u.test(text)) return "title";
  return /^.\p{M}*$/u.test(text) ? "initial" : "upper";
}

function roleOf(key: string, classes: number, shape: WordShape): WordRole {
  if (shape === "number" || shape === "code") return "numeric";
  if (FUNCTION_WORDS.has(key)) return "function";
  if (BRANDS.has(key) || BARE_EPONYMS.has(key)) return "clinical";
  if (ABBREVIATIONS.has(key)) return shape === "title" && classes & frequent ? "ambiguous" : "clinical";
  if (CALENDAR_WORDS.has(key) || GENERAL_PROPER_NOUNS.has(key) || STATES.has(key) || COUNTRIES.has(key))
    return "general";
  if (isNationality(key) && !(classes & given)) return "general";
  if (TITLES.has(key) || key.length === 1) return "ordinary";
  if (classes & (name | town)) {
    if (!(classes & (ordinary | medical))) return "proper";
    return classes & capitalised && classes & (frequent | city) && !(classes & common) ? "proper" : "ambiguous";
  }
  if (classes & medical) return "clinical";
  if (classes & ordinary) return "ordinary";
  return hasMedicalEnding(key) ? "clinical" : "unknown";
}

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

/** A text and its words, as the recognisers read it. */
export class ParsedNote {
  readonly text: string;
  readonly lexicon: Lexicon;
  readonly words: NoteWord[] = [];

  /** `types` may be shared by many notes, to look each word up once. */
  constructor(text: string, lexicon: Lexicon, types = new Map<string, WordType>()) {
    this.text = text;
    this.lexicon = lexicon;
    let last = 0;
    for (const { 0: match, 1: ending, index: start } of text.matchAll(WORD)) {
      const word = ending ? match.slice(0, -ending.length) : match;
      const type = types.get(word) ?? this.typeOf(word);
      types.set(word, type);
      const between = text.slice(last, start);
      const gap = !last ? EDGE.gap : between === " " ? between : plainGap(between);
      last = start + word.length;
      const role = ending?.[1] === "t" ? "function" : type.role;
      this.words.push({
        text: word,
        key: type.key,
        classes: type.classes,
        shape: type.shape,
        role,
        start,
        end: last,
        gap,
      });
    }
  }

  at(index: number): NoteWord {
    return index >= 0 && index < this.words.length ? this.words[index] : EDGE;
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

  /** Whether the word names a field or a section. */
  isHeading(index: number): boolean {
    return /^ ?[:#]/.test(this.after(this.at(index).end));
  }

  private typeOf(text: string): WordType {
    const key = keyOf(text);
    const shape = shapeOf(text);
    const classes = this.lexicon.classesOf(key);
    return { text, key, classes, shape, role: roleOf(key, classes, shape) };
  }
}

/** Three blanks or a tab part two columns. */
function plainGap(gap: string): string {
  return gap
    .slice(0, CONTEXT)
    .replace(/[^\S\n]+/g, (blanks, at) =>
      /^\r?\n/.test(gap.slice(at + blanks.length)) || gap[at - 1] === "\n" ? "" : /\t|.{3}/.test(blanks) ? "\t" : " ",
    )
    .replace(/’/g, "'")
    .replace(/'S/, "'s")
    .replace(/[‐‑]/g, "-");
}

export function has(word: NoteWord, classes: number): boolean {
  return (word.classes & classes) !== 0;
}

export function isCapitalised({ shape }: NoteWord): boolean {
  return shape === "title" || shape === "upper" || shape === "initial";
}

/** Whether no dictionary explains the word. */
export function isNoWord({ role }: NoteWord): boolean {
  return role === "proper" || role === "unknown";
}
