import { hasMedicalEnding } from "./morphology.ts";
import { keyOf, Lexicon, type PackedLexicon, WordClass } from "./word-classes.ts";

/** Word lists, and the few words that a model knows by themselves. It knows all others by their classes alone. */
export interface WordTypes extends PackedLexicon {
  keywords: string[];
  /** [keywords]: the set of words that each behaves like, such as "kin", or "". */
  groups: string[];
}

/** A word at three levels of detail. No name holds a space. */
export interface WordDescription {
  /** What the word lists say of it, or the shape of a number. */
  listed: string;
  /** Its group, or else as `listed`. A mark and a word of grammar are groups of their own. */
  group: string;
  /** Its group, or else whether it is listed as a word, as a proper noun or as both. */
  coarse: string;
  /** A keyword itself, or else as `listed`. */
  form: string;
}

const typers = new WeakMap<WordTypes, (word: string) => WordDescription>();

export function wordTyper(types: WordTypes): (word: string) => WordDescription {
  const known = typers.get(types);
  if (known) return known;
  const lexicon = new Lexicon(types);
  const groups = new Map(types.keywords.map((keyword, i) => [keyword, types.groups[i]]));
  const typeOf = (word: string): WordDescription => {
    if (!/\p{L}/u.test(word)) {
      const shape = /\d/.test(word)
        ? numberShape(word)
        : word
            .replace("’", "'")
            .replace(/[“”]/, '"')
            .replace(/\p{Pd}/u, "-")
            .replaceAll(" ", "");
      return { listed: shape, group: shape, coarse: shape, form: shape };
    }
    const key = keyOf(word).replaceAll(" ", "");
    const [listed, coarse] = classNames(lexicon.classesOf(key), key).map((name) => `<${name}>`);
    const group = groups.get(key);
    return { listed, group: group || listed, coarse: group || coarse, form: group === undefined ? listed : key };
  };
  typers.set(types, typeOf);
  return typeOf;
}

function classNames(classes: number, key: string): [listed: string, coarse: string] {
  if (key.length === 1) return ["letter", "letter"];
  const first = (...names: (keyof typeof WordClass)[]): string | undefined =>
    names.find((name) => classes & WordClass[name]);
  const asWord = first("common", "ordinary", "medical") ?? (!classes && hasMedicalEnding(key) ? "medical" : undefined);
  const asName = first("frequent", "name") && `${first("given") ?? "family"}${first("frequent") ? "!" : ""}`;
  const names = [asWord, asName, first("city", "town"), first("capitalised")].filter(Boolean);
  if (!names.length) return key.length < 5 ? ["short", "short"] : ["unknown", "unknown"];
  const isWellKnown = first("frequent", "capitalised", "city");
  return [names.join("+"), asWord ? (isWellKnown ? "both" : "word") : isWellKnown ? "proper" : "rare"];
}

function numberShape(word: string): string {
  if (/^(?:19|20)\d\d$/.test(word)) return "<year>";
  if (/^(?:9\d|10\d)$/.test(word)) return "<90s>";
  if (/^(?:[12]\d|3[01])$/.test(word)) return /^1[0-2]/.test(word) ? "<month>" : "<day>";
  if (/^\d+$/.test(word)) return `<${word[0] === "0" ? "0" : ""}digits${Math.min(word.length, 11)}>`;
  return word.replace(/\d{1,2}/g, "0").replaceAll(" ", "");
}
