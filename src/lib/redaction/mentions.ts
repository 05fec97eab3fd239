import { getOrCreate } from "../core/collections.ts";
import { isClinicalTerm } from "../models/rules/terms.ts";
import type { Extent } from "../text/spans.ts";
import { tokenise } from "../text/tokens.ts";
import { isAgeAt, yearsIn } from "./ages.ts";
import { datesIn } from "./date-search.ts";
import { readingsOf } from "./dates.ts";
import type { FoundSpan } from "./options.ts";
import type { Target } from "./pieces.ts";
import { isCommonInPlaces } from "./places.ts";
import { endsInTitle, folded, isNameFiller, startsWithUnit, WORD } from "./words.ts";

/** A possible mention, and a little of the text on each side. */
interface Candidate {
  before: string;
  mention: string;
  after: string;
}

interface Sought {
  label: string;
  fits(candidate: Candidate): boolean;
}

const SHORTEST = { name: 2, phrase: 3, code: 4, date: 6 };
const MOST_TOKENS = 16;
/** The tokens of one mention are at most this far apart, as in "Voss, Orla". */
const WIDEST_GAP = 2;
const CONTEXT = 24;
/** Most words are turned away by this many of their first letters. */
const PREFIX = 4;

const BEFORE_DATE =
  /\b(?:on|in|of|since|from|until|last|early|late|dated?|dob|el|en|de|desde|hasta|am|im|vom|seit):? $/i;
/** A month alone may be a verb or a name, and 3/10 a score. */
const UNSURE_DATE = /^(?:\p{L}+|(?:[1-9]|10)\/(?:[1-9]|10))$/u;

const anywhere = (): boolean => true;
const isNoMeasure = ({ before, after }: Candidate): boolean => !startsWithUnit(after) && !/\d[.,]$/.test(before);
const hasCapital = ({ mention }: Candidate): boolean => /\p{Lu}/u.test(mention);

/** A single word may be several tokens (McAllister), but is never several words ("A. Li" for Ali). */
function asProperNoun(found: string): Sought["fits"] {
  const needsCapital = /\p{Lu}/u.test(found);
  return (candidate) => {
    const { before, mention, after } = candidate;
    if (/\s/.test(mention)) return false;
    return endsInTitle(before) || ((!needsCapital || hasCapital(candidate)) && !isClinicalTerm(before, mention, after));
  };
}

function asPlace(found: string): Sought["fits"] {
  return ({ before, mention }) => mention === found && /\b(?:at|to|from|in) $/i.test(before);
}

/** What two spellings of a date, or a date and a part of it, have in common. */
function dateKeys(text: string): string[] {
  return readingsOf(text).flatMap(({ year, month, day }) => [
    ...(year ? [`${year}`] : []),
    ...(month ? [day ? `${month}/${day}` : `${month}/`] : []),
  ]);
}

/** Finds the other mentions of the identifiers that it has been shown. */
export class MentionFinder {
  private readonly strings = new Map<string, Sought[]>();
  private readonly prefixes = new Set<string>();
  /** The label for each of `dateKeys`. */
  private readonly dates = new Map<string, string>();
  private readonly seen = new Set<string>();
  private readonly isOrdinary: (word: string) => boolean;

  constructor(isOrdinary: MentionFinder["isOrdinary"] = () => false) {
    this.isOrdinary = isOrdinary;
  }

  seek({ label, kind, surface, by }: Target): void {
    if (by === "threshold" && this.isOrdinary(surface)) return;
    if (this.seen.has(`${label} ${surface}`)) return;
    this.seen.add(`${label} ${surface}`);
    if (kind === "date" || (kind === "other" && /\d/.test(surface))) {
      const keys = dateKeys(surface);
      for (const key of keys) for (const part of [key, key.replace(/\/\d+/, "/")]) this.dates.set(part, label);
      if (keys.length && (folded(surface).length < SHORTEST.date || UNSURE_DATE.test(surface))) return;
    }
    if (kind === "name" || kind === "location" || kind === "organisation" || kind === "other") {
      this.seekWords(surface, label, kind === "name");
    } else if (kind === "age") {
      const years = yearsIn(surface);
      if (years) this.add(`${years}`, 1, label, (at) => isNoMeasure(at) && isAgeAt(years, at.before, at.after));
      if (/\p{L}/u.test(surface)) this.add(surface, SHORTEST.code, label, anywhere);
    } else {
      this.add(surface, SHORTEST.code, label, anywhere);
      if (kind === "id") this.add(surface.replace(/^\D+/, ""), SHORTEST.code + 1, label, isNoMeasure);
      // A phone number is repeated without its country or area code.
      if (kind === "phone")
        for (const digits of [7, 9, 10]) this.add(folded(surface).slice(-digits), 7, label, anywhere);
    }
  }

  /** The mentions that are not wholly covered yet. */
  find(text: string, covered: Uint8Array): FoundSpan[] {
    const mentions: FoundSpan[] = [];
    const isNew = ({ start, end }: Extent): boolean => covered.subarray(start, end).includes(0);
    for (const extent of this.dates.size ? datesIn(text).filter(isNew) : []) {
      const candidate = candidateAt(text, extent);
      const isSure = !UNSURE_DATE.test(candidate.mention) || BEFORE_DATE.test(candidate.before);
      const keys = isSure ? dateKeys(candidate.mention) : [];
      const label = keys.map((key) => this.dates.get(key)).find(Boolean);
      if (label) mentions.push({ ...extent, label, by: "mention" });
    }
    for (const { sought, ...extent } of this.strings.size ? this.matches(text) : []) {
      const match = isNew(extent) && sought.find(({ fits }) => fits(candidateAt(text, extent)));
      if (match) mentions.push({ ...extent, label: match.label, by: "mention" });
    }
    return mentions;
  }

  /** The whole in any case, and each word that could tell whose it is. */
  private seekWords(surface: string, label: string, isName: boolean): void {
    const words = (surface.match(WORD) ?? []).filter((word) => !isNameFiller(word));
    const telling = words.filter((word) =>
      isName ? /\p{L}/u.test(word) : /^\p{Lu}/u.test(word) && !isCommonInPlaces(word),
    );
    for (const word of telling) {
      if (!isName && this.isOrdinary(word)) {
        // Mercy Hospital is later "at Mercy", but Valley Endoscopy Center does not take "Endoscopy" with it.
        if (word === words[0]) this.add(word, SHORTEST.phrase, label, asPlace(word));
        continue;
      }
      this.add(word, isName ? SHORTEST.name : SHORTEST.phrase, label, asProperNoun(word));
      // Words that were run together, as in "VossMRN".
      for (const part of word.split(/(?<=\p{Ll})(?=\p{Lu})/u)) {
        if (part !== word) this.add(part, SHORTEST.code, label, asProperNoun(part));
      }
    }
    if (words.length > 1) this.add(surface, SHORTEST.phrase, label, /\p{L}/u.test(surface) ? anywhere : isNoMeasure);
    if (isName) return;
    for (const code of surface.match(/\d{5,}/g) ?? []) this.add(code, SHORTEST.code, label, isNoMeasure);
    const street = surface.replace(/^[\d\s]+|[\s,]+\d.*/gs, "");
    if (/\s/.test(street)) this.add(street, SHORTEST.code, label, hasCapital);
    else if (words.length === 1 && !telling.length) {
      if (/\p{L}/u.test(surface)) this.add(surface, SHORTEST.phrase, label, asProperNoun(surface));
      else this.add(surface, SHORTEST.code, label, isNoMeasure);
    }
  }

  private add(text: string, shortest: number, label: string, fits: Sought["fits"]): void {
    const key = folded(text);
    if (key.length < shortest) return;
    getOrCreate(this.strings, key, () => []).push({ label, fits });
    for (let length = 1; length <= PREFIX; length++) this.prefixes.add(key.slice(0, length));
  }

  /** Each row of tokens that spells a sought string, whatever its case, accents and punctuation. */
  private *matches(text: string): Generator<Extent & { sought: Sought[] }> {
    const tokens = tokenise(text);
    const keys = tokens.map(({ start, end }) => folded(text.slice(start, end)));
    for (let first = 0; first < tokens.length; first++) {
      let key = "";
      let { end } = tokens[first];
      for (let last = first; keys[first] && last < Math.min(first + MOST_TOKENS, tokens.length); last++) {
        if (!keys[last]) continue;
        key += keys[last];
        if (tokens[last].start - end > WIDEST_GAP || !this.prefixes.has(key.slice(0, PREFIX))) break;
        end = tokens[last].end;
        const sought = this.strings.get(key);
        if (sought) yield { start: tokens[first].start, end, sought };
      }
    }
  }
}

function candidateAt(text: string, { start, end }: Extent): Candidate {
  return {
    before: text.slice(Math.max(0, start - CONTEXT), start),
    mention: text.slice(start, end),
    after: text.slice(end, end + CONTEXT),
  };
}
