import type { Random } from "../src/lib/core/random.ts";
import { rewrite } from "./markup.ts";

// Each function takes and returns marked text (see markup.ts), and leaves the marks whole.

/** Breaks lines at spaces, inside entities too, so that none is longer than `width` unless it is one word. */
export function wrap(marked: string, width: number): string {
  return marked.replace(/[^\n]+/g, (line) => {
    if (line.length <= width) return line;
    let result = "";
    let column = 0;
    for (const [index, word] of line.split(" ").entries()) {
      const length = visibleLength(word);
      const breaks = column > 0 && length > 0 && column + 1 + length > width;
      const gap = breaks ? "\n" : index ? " " : "";
      result += gap + word;
      column = breaks ? length : column + gap.length + length;
    }
    return result;
  });
}

function visibleLength(word: string): number {
  return /[\ue000\ue002]/.test(word) ? word.replace(/\ue000[^\ue001]*\ue001|\ue002/g, "").length : word.length;
}

export function capitals(marked: string): string {
  return rewrite(marked, (text) => text.toUpperCase());
}

/** Capitalises the first letter, even when an entity opens the text. */
export function sentenceCase(marked: string): string {
  const first = marked[0] === "\ue000" ? marked.indexOf("\ue001") + 1 : 0;
  return marked.slice(0, first) + marked.charAt(first).toUpperCase() + marked.slice(first + 1);
}

/** The word with one letter dropped, doubled or swapped with the next. Its first letter stays. */
export function misspell(random: Random, word: string): string {
  if (word.length < 3) return word;
  const at = random.between(1, word.length - 2);
  const slip = random.pick([word[at + 1], word[at] + word[at] + word[at + 1], word[at + 1] + word[at]]);
  return word.slice(0, at) + slip + word.slice(at + 2);
}

/** Misspells each word of five letters or more with probability `rate`, or `entityRate` inside an entity. */
export function typingSlips(random: Random, marked: string, rate: number, entityRate = 0): string {
  const slip = (text: string, chance: number): string =>
    chance ? text.replace(/[A-Za-z]{5,}/g, (word) => (random.chance(chance) ? misspell(random, word) : word)) : text;
  return rewrite(
    marked,
    (text) => slip(text, rate),
    (text) => slip(text, entityRate),
  );
}

/** Drops or doubles the space after a full stop, comma or colon outside entities, with probability `rate`. */
export function spacingSlips(random: Random, marked: string, rate: number): string {
  const slip = (gap: string): string => (random.chance(rate) ? random.pick(["", "  "]) : gap);
  return rewrite(marked, (text) => text.replace(/(?<=[A-Za-z][.,:]) /g, slip), String);
}

const SOUNDALIKES = new Map([
  ["there", "their"],
  ["than", "then"],
  ["to", "two"],
  ["and", "in"],
  ["site", "sight"],
  ["course", "coarse"],
  ["coarse", "course"],
  ["effect", "affect"],
  ["seen", "scene"],
  ["ileum", "ilium"],
  ["discrete", "discreet"],
  ["mucous", "mucus"],
  ["for", "four"],
  ["of", "of of"],
  ["the", "the the"],
  ["is", "is is"],
]);
const MISHEARD = new RegExp(`\\b(?:${[...SOUNDALIKES.keys()].join("|")})\\b`, "g");

/** Errors of speech recognition outside entities: each word that is prone to one suffers it with probability `rate`. */
export function dictationSlips(random: Random, marked: string, rate: number): string {
  const slip = (word: string): string => (random.chance(rate) ? (SOUNDALIKES.get(word) ?? word) : word);
  return rewrite(marked, (text) => text.replace(MISHEARD, slip), String);
}
