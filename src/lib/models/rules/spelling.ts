import { type Lexicon, WordClass } from "../../features/lexicons/word-classes.ts";

const LETTERS = [..."abcdefghijklmnopqrstuvwxyz"];
const { common, ordinary, medical } = WordClass;
/** Most short names are one slip away from some word, so the shorter the key, the fewer the slips and words that count. */
const SHORTEST = { forAnySlip: 7, forRareWords: 9 };
const LONGEST = 24;

/** Whether a key is an English or medical word with one slip of typing or scanning. */
export function isMisspelling(key: string, lexicon: Lexicon): boolean {
  if (key.length > LONGEST) return true;
  const classes = key.length < SHORTEST.forRareWords ? common : ordinary | medical;
  const isWord = (word: string): boolean => (lexicon.classesOf(word) & classes) !== 0;
  // A scanner clips the ends of lines, and reads "m" as "rn".
  if (isWord(key.replace("rn", "m")) || LETTERS.some((letter) => isWord(letter + key) || isWord(key + letter)))
    return true;
  for (let at = 0; key.length >= SHORTEST.forAnySlip && at < key.length; at++) {
    const [head, tail] = [key.slice(0, at), key.slice(at + 1)];
    if (isWord(head + tail) || (tail && isWord(head + tail[0] + key[at] + tail.slice(1)))) return true;
    if (LETTERS.some((letter) => isWord(head + letter + tail) || isWord(head + letter + key.slice(at)))) return true;
  }
  return false;
}
