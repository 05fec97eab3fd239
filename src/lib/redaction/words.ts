import { capitalised } from "../core/wording.ts";
/** A word, whole with the apostrophe of O'Brien but without that of Voss's, or a number. */
export const WORD = /(?:\p{L}['’](?=\p{L}{2}))?\p{L}[\p{L}\p{M}]*|\p{N}+/gu;

export function wordSet(list: string): Set<string> {
  return new Set(list.split(/\s+/));
}

const TITLES = wordSet("dr dra dres drs doctor doctora prof mr mrs ms miss sr sra jr md phd rn");
const PARTICLES = wordSet("de del la las los y da van von der and of s med");
const IS_PLAIN = Uint8Array.from({ length: 256 }, (_, code) => Number(/[A-Za-z\d]/.test(String.fromCharCode(code))));

/** Letters and digits alone, in lower case and without accents: what two spellings of one thing share. */
export function folded(text: string): string {
  // Every token of every note comes this way, and a loop is quicker than a pattern on so short a text.
  let plain = 0;
  while (plain < text.length && IS_PLAIN[text.charCodeAt(plain)]) plain++;
  if (plain === text.length) return text.toLowerCase();
  if (text.length === 1 && text < "\x80") return "";
  return text
    .normalize("NFD")
    .toLowerCase()
    .replace(/[^\p{L}\p{N}]/gu, "");
}

export function foldedWords(text: string): string[] {
  return (text.match(WORD) ?? []).map(folded);
}

/** Whether a word within a name says nothing of whose it is. "Van" with a capital may be a name by itself. */
export function isNameFiller(word: string): boolean {
  return TITLES.has(word.toLowerCase()) || PARTICLES.has(word);
}

/** Whether what follows this text is addressed as a person. MR and MS in capitals are more often clinical. */
export function endsInTitle(text: string): boolean {
  return /\b(?:[Mm]rs?|Ms|Miss|[DdSs]ra?|DRA?|Doctora?|Prof|Herrn?|Frau)\.? $/.test(text);
}

const UNIT = /^(?:[.,]\d| ?(?:%|°|\/\p{L}|(?:[mµk]?g|gr|mcg|[md]l|cc|[cm]m|mmhg|ui|iu|units?|k?cal|c?gy|[bl]pm)\b))/iu;

/** Whether a number before this text is a measure. */
export function startsWithUnit(text: string): boolean {
  return UNIT.test(text);
}

/** `word` in capitals, in small letters or capitalised, as `model` is. */
export function inCaseOf(model: string, word: string): string {
  if (!/\p{Ll}/u.test(model) && /\p{Lu}/u.test(model)) return word.toUpperCase();
  if (!/\p{Lu}/u.test(model) && /\p{Ll}/u.test(model)) return word.toLowerCase();
  return capitalised(word);
}

export type Language = "en" | "es" | "de";

const COMMON: [Language, RegExp][] = [
  ["en", /\b(?:the|and|with|of|on|is)\b/gi],
  ["es", /\b(?:de|del|el|con|que|en|fecha)\b/gi],
  ["de", /\b(?:der|und|mit|vom|bei|eine)\b/gi],
];

/** A guess from the commonest words, and English when there are none. */
export function languageOf(text: string): Language {
  const counts = COMMON.map(([, words]) => text.match(words)?.length ?? 0);
  return COMMON[counts.indexOf(Math.max(...counts))][0];
}
