import type { Sentence } from "./sentences.ts";

/** The section of whatever comes before the first heading. */
const NO_SECTION = "(none)";

const WORD = String.raw`\p{L}[\p{L}\p{M}'/-]*`;
const BEFORE_COLON = new RegExp(String.raw`^(?=\p{Lu})(${WORD}(?: +${WORD}){0,4}) ?:`, "u");
const CAPITALS = /^\p{Lu}[\p{Lu}\p{M}/-]{2,}(?: +[\p{Lu}\p{M}/&-]+){0,4}$/u;

/**
 * The lower-cased section name of each sentence. A heading opens a line, and is either up to five words that begin
 * with a capital and end in a colon, or a whole line of up to five words in capitals.
 */
export function sectionsOf(text: string, sentences: readonly Sentence[]): string[] {
  let section = NO_SECTION;
  let previousEnd = 0;
  return sentences.map((tokens) => {
    const { start } = tokens[0];
    const { end } = tokens[tokens.length - 1];
    if (previousEnd === 0 || /[\n\r]/.test(text.slice(previousEnd, start))) {
      const opening = text.slice(start, Math.min(end, start + 120));
      const heading = BEFORE_COLON.exec(opening)?.[1] ?? CAPITALS.exec(opening)?.[0];
      if (heading) section = heading.toLowerCase().replace(/ +/g, " ");
    }
    previousEnd = end;
    return section;
  });
}
