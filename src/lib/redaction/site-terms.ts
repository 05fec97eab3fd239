import { InputError } from "../core/errors.ts";
import { decode } from "../corpus/decode.ts";
import { isZip } from "../corpus/zip.ts";
import type { PredictedSpan } from "../models/tagger.ts";
import { merged, uncovered } from "../models/union/merge.ts";
import { coveredBy } from "../text/entities.ts";
import type { Extent, Span } from "../text/spans.ts";
import { type Kind, type KindMap, kindOf } from "./kinds.ts";
import { termsIn } from "./term-list.ts";
import { folded } from "./words.ts";

/** Scripts without spaces count a word for each character. */
const WORD = /[\p{sc=Han}\p{sc=Hira}\p{sc=Kana}]|(?:(?![\p{sc=Han}\p{sc=Hira}\p{sc=Kana}])[\p{L}\p{M}\p{N}])+/gu;
/** What may lie between two words of a term, which may be wrapped over lines. */
const GAP = /^\s*\S{0,2}\s*$/;
/** From these an allowed term is cut out. A person's name or a code stays whole: Foley is allowed, and Ann Foley goes. */
const DIVISIBLE: Kind[] = ["location", "organisation", "other"];

const DENIED_LABEL = "TERM";

/** Phrases, found as whole words whatever their case, accents, spacing and punctuation. */
class Phrases {
  /** Each phrase, and with false each of its beginnings. */
  private readonly keys = new Map<string, boolean>();

  constructor(phrases: readonly string[]) {
    for (const phrase of phrases) {
      let key = "";
      for (const word of phrase.match(WORD) ?? []) {
        key += `${folded(word)} `;
        if (!this.keys.has(key)) this.keys.set(key, false);
      }
      if (key) this.keys.set(key, true);
    }
  }

  /** The longest that starts at each word. */
  find(text: string): Extent[] {
    if (!this.keys.size) return [];
    const words = Array.from(text.matchAll(WORD), ({ index, 0: word }) => ({
      ...{ start: index, end: index + word.length },
      key: `${folded(word)} `,
    }));
    return words.flatMap(({ start, key }, first) => {
      let longest: Extent[] = [];
      for (let last = first; this.keys.has(key); key += words[last].key) {
        const { end } = words[last];
        if (this.keys.get(key)) longest = [{ start, end }];
        if (++last === words.length || !GAP.test(text.slice(end, words[last].start))) break;
      }
      return longest;
    });
  }
}

export interface TermLists {
  allow?: readonly string[];
  deny?: readonly string[];
}

/** A site's own terms: those that stay although a model finds them, and those that go although none does. */
export class SiteTerms {
  readonly allowed: number;
  readonly denied: number;
  private readonly allow: Phrases;
  private readonly deny: Phrases;

  constructor({ allow = [], deny = [] }: TermLists) {
    [this.allowed, this.denied] = [allow.length, deny.length];
    [this.allow, this.deny] = [new Phrases(allow), new Phrases(deny)];
  }

  withoutAllowed<T extends Span>(text: string, spans: readonly T[], kinds?: KindMap): readonly T[] {
    const allowed = spans.length ? this.allow.find(text) : [];
    if (!allowed.length) return spans;
    const covered = coveredBy(allowed, text.length);
    return spans.flatMap((span) => {
      if (!covered.subarray(span.start, span.end).includes(1)) return span;
      const rest = uncovered(text, span, covered).flatMap(({ start, end }) => {
        const words = /[\p{L}\p{N}](?:.*[\p{L}\p{M}\p{N}])?/su.exec(text.slice(start, end));
        if (!words) return [];
        return {
          ...span,
          start: start + words.index,
          end: start + words.index + words[0].length,
          fragments: undefined,
        };
      });
      return rest.length && !DIVISIBLE.includes(kindOf(span.label, kinds)) ? span : rest;
    });
  }

  /** For spans that are shown, and not replaced. */
  apply(text: string, spans: readonly PredictedSpan[]): PredictedSpan[] {
    const kept = this.withoutAllowed(text, spans);
    return merged([...kept, ...this.deniedBeside(text, kept)]);
  }

  /** The denied terms that the spans do not cover yet. */
  deniedBeside(text: string, spans: readonly Extent[]): Span[] {
    const denied = this.deny.find(text);
    const covered = coveredBy(denied.length ? spans : [], text.length);
    return denied
      .filter(({ start, end }) => covered.subarray(start, end).includes(0))
      .map((extent) => ({ ...extent, label: DENIED_LABEL, foundBy: ["deny list"] }));
  }
}

export function siteTerms(lists: TermLists = {}): SiteTerms | undefined {
  return lists.allow?.length || lists.deny?.length ? new SiteTerms(lists) : undefined;
}

export function readSiteTerms(bytes: Uint8Array, file: string): string[] {
  const text = isZip(bytes) ? undefined : decode(bytes)?.text;
  if (text === undefined || text.startsWith("{\\rtf")) {
    throw new InputError("This list of terms is not plain text.", "Save it as text or CSV, a term on each line.", {
      file,
    });
  }
  return termsIn(text);
}
