// Names that the words after them give away.
import { WordClass } from "../../../features/lexicons/word-classes.ts";
import { isLikelyName, isPossibleName, startOfName } from "../names.ts";
import { matchesOf, type RuleMatch } from "../recogniser.ts";
import { CREDENTIALS } from "../vocabulary/english.ts";
import { anyOf } from "../vocabulary/list.ts";
import { has, isNoWord, type ParsedNote } from "../words.ts";

/** As often an abbreviation of something else, unless a comma comes first. */
const DOUBTFUL = new Set(["do", "pa", "pt", "ot", "rt", "rd", "cns", "mrcp"]);
const CREDENTIAL = anyOf([...CREDENTIALS].filter((key) => !DOUBTFUL.has(key)).join(" "));
const DESCRIPTION = new RegExp(
  `[ ,(]${anyOf(String.raw`${CREDENTIAL}\b m\._?d\b d\.o\b r\.n\b ph\.d\b (?<=,_)${anyOf([...DOUBTFUL].join(" "))}(?=[.,\r\n)-]|$)
  (?:is_|was_)?an?_(?:\w{1,12}_){0,2}\d{1,3}[\s-]?(?:y(?:ea)?r|y[./]?o|month) (?<=[,(]_?)(?:aged?_)?\d{1,3}_?(?:y\/?o|[mf]\b|years?\b)
  (?:dob|d\.o\.b|mrn|born|n[ée]e)\b (?<=\()(?:wife|husband|son|daughter|mother|father|sister|brother|spouse|friend|partner)\b
  (?<=,_)(?:his|her|my|the_patient['’]s)_(?:wife|husband|son|daughter|mother|father|sister|brother)\b`)}`,
  "gi",
);

export function* describedNames(note: ParsedNote): Generator<RuleMatch> {
  for (const { start } of matchesOf(DESCRIPTION, note.text)) {
    const last = note.indexAt(start) - 1;
    const word = note.at(last);
    if (!/^\.?,?[ \t]?\(?$/.test(note.at(last + 1).gap) || word.role === "numeric") continue;
    const isInitial = word.shape === "initial";
    if (!isInitial && !isPossibleName(word)) continue;
    const first = startOfName(note, last);
    const words = note.words.slice(first, last + 1);
    const isName =
      first === last
        ? isLikelyName(word) &&
          word.role !== "general" &&
          (word.shape === "title" ||
            word.role === "proper" ||
            (word.shape === "upper" && has(word, WordClass.capitalised)))
        : words.some((each) => isNoWord(each) || has(each, WordClass.given) || each.shape === "initial");
    if (isName) yield { ...note.extent(first, last), label: "NAME", score: 0.88 };
  }
}
