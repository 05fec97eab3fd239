// Names that the words after them give away.

import { WordClass } from "../../../features/lexicons/word-classes.ts";
import { isLikelyName, isPossibleName, startOfName } from "../names.ts";
import type { NoteWord, ParsedNote } from "../note.ts";
import { matchesOf, type RuleMatch } from "../recogniser.ts";
import { CREDENTIALS } from "../vocabulary/english.ts";
import { anyOf, keySet } from "../vocabulary/list.ts";
import { RELATIVES } from "../vocabulary/people.ts";
import { has, isNoWord } from "../word-types.ts";

/** As often an abbreviation of something else, unless it stands between a comma and a stop. */
const DOUBTFUL = "do pa pt ot rt rd cns mrcp";
const CREDENTIAL = anyOf([...CREDENTIALS].filter((key) => !keySet(DOUBTFUL).has(key)).join(" "));
const RELATIVE = anyOf([...RELATIVES].join(" "));
const DESCRIPTION = new RegExp(
  `[ ,(]${anyOf(String.raw`${CREDENTIAL}\b m\._?d\b d\.o\b r\.n\b ph\.d\b (?<=,_)${anyOf(DOUBTFUL)}(?=[.,\r\n)-]|$)
  (?:is_|was_)?an?_(?:\w{1,12}_){0,2}\d{1,3}[\s-]?(?:y(?:ea)?r|y[./]?o|month)
  (?<=[,(]_?)(?:aged?_)?\d{1,3}_?(?:y\/?o|[mf]\b|years?\b)
  (?:dob|d\.o\.b|mrn|born|n[ée]e)\b (?<=\()${RELATIVE}\b (?<=,_)(?:his|her|my|the_patient's)_${RELATIVE}\b`)}`,
  "gi",
);

function isName(words: NoteWord[]): boolean {
  if (words.length > 1)
    return words.some((word) => isNoWord(word) || has(word, WordClass.given) || word.shape === "initial");
  const [word] = words;
  if (!isLikelyName(word) || word.role === "general") return false;
  return word.shape === "title" || word.role === "proper" || has(word, WordClass.capitalised);
}

export function* describedNames(note: ParsedNote): Generator<RuleMatch> {
  for (const { start } of matchesOf(DESCRIPTION, note.text)) {
    const last = note.indexAt(start) - 1;
    const word = note.at(last);
    if (!/^\.?,?[ \t]?\(?$/.test(note.at(last + 1).gap) || !(word.shape === "initial" || isPossibleName(word)))
      continue;
    const first = startOfName(note, last);
    if (isName(note.between(first, last))) yield { ...note.extent(first, last), label: "NAME", score: 0.88 };
  }
}
