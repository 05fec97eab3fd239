import type { Extent } from "./spans.ts";

/** Raised whenever tokens, sentences or sections change, because saved models depend on them. */
export const TOKENISER_VERSION = 1;

/** Scripts that are written without spaces. */
const UNSPACED = ["Han", "Hiragana", "Katakana", "Thai", "Lao", "Khmer", "Myanmar"]
  .map((script) => String.raw`\p{sc=${script}}`)
  .join("");

const TOKEN = new RegExp(
  [
    // Complete numeric dates, times and decimals stay whole, unless they are part of a longer chain of numbers.
    String.raw`(?<!\d/)(?:\d\d?/\d\d?/(?:\d{4}|\d\d)|\d{4}/\d\d?/\d\d?)(?!/?\d)`,
    String.raw`(?<!\d-)(?:\d\d?-\d\d?-(?:\d{4}|\d\d)|\d{4}-\d\d?-\d\d?)(?!-?\d)`,
    String.raw`(?<!\d\.)(?:\d\d?\.\d\d?\.(?:\d{4}|\d\d)|\d{1,3}\.\d+)(?!\.?\d)`,
    String.raw`\d\d?:\d\d(?::\d\d)?(?!\d)`,
    String.raw`\p{Nd}+`,
    String.raw`[${UNSPACED}]\p{M}*`,
    // A word ends where a capital follows a small letter, as in "VossMRN".
    String.raw`[\p{Lu}\p{Lt}][\p{Lu}\p{Lt}\p{M}]*[\p{Ll}\p{M}]*`,
    String.raw`\p{Ll}[\p{Ll}\p{M}]*`,
    String.raw`(?:(?![${UNSPACED}])[\p{Lo}\p{Lm}]\p{M}*)+`,
    String.raw`[^\s\p{Cf}]\p{M}*`,
  ].join("|"),
  "gu",
);

/** Splits text into words, numbers and single marks. White space and invisible format characters are in no token. */
export function tokenise(text: string): Extent[] {
  const tokens: Extent[] = [];
  TOKEN.lastIndex = 0;
  for (let match = TOKEN.exec(text); match; match = TOKEN.exec(text)) {
    tokens.push({ start: match.index, end: TOKEN.lastIndex });
  }
  return tokens;
}

export function wordsOf(text: string, tokens: readonly Extent[]): string[] {
  return tokens.map(({ start, end }) => text.slice(start, end));
}
