import { type Lexicon, WordClass } from "../../features/lexicons/word-classes.ts";

const LETTERS = [..."abcdefghijklmnopqrstuvwxyz"];
/** Most shorter names are one letter away from some word. */
const SHORTEST = 6;
const LONGEST = 24;

/** Whether a key is an English or medical word with one slip of typing or scanning. */
export function isMisspelling(key: string, lexicon: Lexicon): boolean {
  if (key.length > LONGEST) return true;
  const isWord = (word: string): boolean => {
    const classes = lexicon.classesOf(word);
    return (
      (classes & (WordClass.ordinary | WordClass.medical)) !== 0 &&
      (word.length > SHORTEST || (classes & WordClass.common) !== 0)
    );
  };
  if (key.length < SHORTEST)
    return LETTERS.some(
      (letter) => (lexicon.classesOf(letter + key) | lexicon.classesOf(key + letter)) & WordClass.common,
    );
  for (let at = 0; at <= key.length; at++) {
    const [head, tail] = [key.slice(0, at), key.slice(at + 1)];
    if (isWord(head + tail) || (tail && isWord(head + tail[0] + key[at] + tail.slice(1)))) return true;
    if (LETTERS.some((letter) => isWord(head + letter + tail) || isWord(head + letter + key.slice(at)))) return true;
  }
  return isWord(key.replace("rn", "m"));
}
