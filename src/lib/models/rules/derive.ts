import { hasMedicalEnding } from "../../features/lexicons/morphology.ts";
import { keyOf, type PackedLexicon, packLexicon, WordClass } from "../../features/lexicons/word-classes.ts";

/** The published lists, each word as it is spelt there. */
export interface WordLists {
  ordinary: string[];
  common: string[];
  /** Of medicine, chemistry and biology, with the names of species and of their authors among them. */
  scientific: string[];
  /** Every word that an encyclopaedia uses often, in small letters. */
  encyclopaedic: string[];
  /** The words of speech, each in its more usual case. */
  spoken: string[];
  names: string[];
  frequentGiven: string[];
  frequentSurnames: string[];
  isGiven(key: string): boolean;
  towns: { name: string; country: string; population: number }[];
}

const ENGLISH_SPEAKING = new Set(["US", "GB", "CA", "AU", "IE", "NZ", "ZA"]);
const POPULATION = { elsewhere: 8000, city: 100_000 };
/** How a rare medical word or a brand of drug may end. Most of the rest are species. */
const RARE_TERM = /^[a-z]{3,14}(?:al|ar|ary|ic|ine?|ol|one|ide|ate|ase|oid|ive|ed|ing|ous|ly|um(?<=[^c]ium))$/;
const BRAND = /^[A-Z][a-z]{2,8}(?:[aeiy]x|[aeiy]l|ol|in|[^a]n|[cdfkmqtvz]|[eo]r|[^a]e|o|[vxzq]i?a|[xz][a-z]{1,4})$/;

/** The classes of each word that is worth its bytes. */
export function deriveLexicon(lists: WordLists): PackedLexicon {
  const entries = new Map<string, number>();
  const has = (key: string, classes: number): boolean => ((entries.get(key) ?? 0) & classes) !== 0;
  const add = (words: readonly string[], classes: number, wanted?: (key: string, word: string) => boolean): void => {
    for (const word of words) {
      const key = keyOf(word);
      if (/^[a-z][a-z ]+$/.test(key) && (wanted?.(key, word) ?? true))
        entries.set(key, (entries.get(key) ?? 0) | classes);
    }
  };
  const isOneWord = (key: string): boolean => !key.includes(" ");
  const { ordinary, common, medical, name, given, frequent, capitalised, town, city } = WordClass;

  add(lists.ordinary, ordinary, (_, word) => /^\p{Ll}+$/u.test(word));
  add(lists.common, common, (key) => has(key, ordinary));
  add(lists.names, name, isOneWord);
  add(lists.frequentGiven, name | given | frequent, isOneWord);
  add(lists.frequentSurnames, name | frequent, isOneWord);
  add(lists.names, given, (key) => has(key, name) && lists.isGiven(key));
  add(lists.encyclopaedic, name | given, (key) => !has(key, ordinary) && lists.isGiven(key));
  for (const { name: place, country, population } of lists.towns) {
    if (population >= POPULATION.city) add([place], town | city);
    else if (population >= POPULATION.elsewhere || ENGLISH_SPEAKING.has(country)) add([place], town);
  }
  add(lists.spoken, capitalised, (key, word) => /^\p{Lu}/u.test(word) && has(key, name | town));

  const known = new Set(lists.encyclopaedic);
  const terms = lists.scientific.filter(
    (word) =>
      /^[A-Za-z][a-z]+$/.test(word) && (known.has(word.toLowerCase()) || RARE_TERM.test(word) || BRAND.test(word)),
  );
  add(terms, medical, (key, word) => {
    if (has(key, ordinary | frequent | capitalised | city)) return false;
    const isProper = has(key, name | town);
    if (word !== key) return !isProper;
    return isProper ? known.has(key) && RARE_TERM.test(key) : !hasMedicalEnding(key);
  });
  return packLexicon(entries);
}
