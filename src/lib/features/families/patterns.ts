import { type Family, tokenChannel } from "../family.ts";

/** Patterns that a whole token may match. They are orthographic: none lists words of a language. */
export const PATTERNS: Record<string, RegExp> = {
  // Letters
  letters: /^[\p{L}\p{M}]+$/u,
  lowerCase: /^[\p{Ll}\p{M}]+$/u,
  capitalised: /^\p{Lu}[\p{Ll}\p{M}]+$/u,
  capitalisedShort: /^\p{Lu}\p{Ll}{1,2}$/u,
  startsCapital: /^\p{Lu}/u,
  capitals: /^\p{Lu}[\p{Lu}\p{M}]+$/u,
  oneCapital: /^\p{Lu}$/u,
  twoCapitals: /^\p{Lu}{2}$/u,
  threeCapitals: /^\p{Lu}{3}$/u,
  oneSmallLetter: /^\p{Ll}$/u,
  innerCapital: /^\p{L}+\p{Lu}\p{Ll}|\p{Ll}\p{Lu}/u,
  roman: /^(?=[IVX])X{0,3}(?:IX|IV|V?I{0,3})$/,
  noVowel: /^[b-df-hj-np-tv-xz]{2,}$/i,
  beyondAscii: /(?![A-Za-z])\p{L}/u,
  // Numbers
  digits: /^\d+$/,
  oneDigit: /^\d$/,
  twoDigits: /^\d{2}$/,
  threeDigits: /^\d{3}$/,
  fourDigits: /^\d{4}$/,
  fiveDigits: /^\d{5}$/,
  sixToEightDigits: /^\d{6,8}$/,
  nineOrMoreDigits: /^\d{9,}$/,
  leadingZero: /^0\d+$/,
  decimal: /^\d*[.,]\d+$/,
  digitGroups: /^\d+(?:[-/.]\d+)+$/,
  // Dates and times
  year: /^(?:19|20)\d\d$/,
  monthNumber: /^(?:0?[1-9]|1[0-2])$/,
  dayNumber: /^(?:0?[1-9]|[12]\d|3[01])$/,
  dateYearLast: /^\d\d?([-/.])\d\d?\1\d{4}$/,
  dateShortYear: /^\d\d?([-/.])\d\d?\1\d\d$/,
  dateYearFirst: /^\d{4}([-/.])\d\d?\1\d\d?$/,
  dateCompact: /^(?:19|20)\d\d(?:0[1-9]|1[0-2])[0-3]\d$/,
  time: /^\d\d?:\d\d(?::\d\d)?$/,
  // Marks
  marks: /^[\p{P}\p{S}]+$/u,
  stop: /^[.!?]+$/,
  comma: /^[,;]$/,
  colon: /^:$/,
  dash: /^\p{Pd}+$/u,
  slash: /^[/\\]$/,
  bracket: /^[\p{Ps}\p{Pe}]$/u,
  quote: /^['"`\p{Pi}\p{Pf}]+$/u,
  symbol: /^[\p{S}#%&*@]$/u,
  // Mixtures, which only come whole in text that is already tokenised
  lettersThenDigits: /^\p{L}+-?\d+$/u,
  digitsThenLetters: /^\d+-?\p{L}+$/u,
  hyphenated: /^\p{L}+(?:-\p{L}+)+$/u,
  dotted: /^(?:\p{L}+\.)+\p{L}*$/u,
};

export function patternsOf(word: string): string[] {
  return Object.keys(PATTERNS).filter((name) => PATTERNS[name].test(word.slice(0, 100)));
}

export const patterns: Family = {
  name: "Regular expressions",
  summary: `Which of ${Object.keys(PATTERNS).length} patterns of letters, digits, dates and marks the token matches`,
  options: ["equalWindows"],
  channels: (context) => [tokenChannel("WRE", context, patternsOf)],
};
