// Where the name of an organisation ends.
import { WordClass } from "../../features/lexicons/word-classes.ts";
import { endOfAddress, regionAt, stateAt, townAt } from "./places.ts";
import { CALENDAR_WORDS, TITLES } from "./vocabulary/english.ts";
import { CARE_HEADS, GENERIC_WORDS, OTHER_HEADS, SITE_WORDS } from "./vocabulary/facilities.ts";
import { has, isCapitalised, isNoWord, type NoteWord, type ParsedNote } from "./words.ts";

const MOST_WORDS = 8;
const SHORTENED = /^(?:st|mt|ft|med|univ|gen|hosp|[a-z])$/;

/** Whether only what a name may hold lies between this word and the last. */
export function joinsName(note: ParsedNote, index: number): boolean {
  const { gap, key } = note.at(index);
  if (gap === "\n") return note.at(index - 1).end - note.text.lastIndexOf("\n", note.at(index - 1).end - 1) > 55;
  if (gap === ", ") return /^(?:inc|llc|llp|ltd)$/.test(key);
  return /^(?:[ –-]|'s? | ?& ?)$/.test(gap) || (/^\. ?$/.test(gap) && SHORTENED.test(note.at(index - 1).key));
}

/** Whether a word tells one organisation from the others of its kind. */
export function isDistinctive({ key, role, shape }: NoteWord): boolean {
  return (
    role !== "function" &&
    role !== "clinical" &&
    role !== "numeric" &&
    shape !== "initial" &&
    !GENERIC_WORDS.has(key) &&
    !CALENDAR_WORDS.has(key) &&
    !/(?:ology|iatry|ics|ectomy)$/.test(key)
  );
}

/** "St. Luke's" and "Mount Auburn", but not "ST elevation". */
export function isSaint(note: ParsedNote, index: number): boolean {
  const [word, next] = [note.at(index), note.at(index + 1)];
  if (!/^(?:st|ste|saint|mt|mount)$/.test(word.key) || !/^(?:\.? |\.)$/.test(next.gap) || next.role === "function")
    return false;
  if (/^(?:john\W?s? wort|louis enceph|vitus|jude (?:\w+ )?(?:valve|medical|mech))/i.test(note.after(next.start)))
    return false;
  return word.shape === "title"
    ? next.shape === "title"
    : next.role === "proper" || (has(next, WordClass.given) && has(next, WordClass.capitalised));
}

/** The last word of the name that has reached `last`, with the town that tells which branch is meant. */
export function endOfSite(note: ParsedNote, last: number): number {
  const isCased = note.at(last).shape === "title" || note.at(last).shape !== note.at(last - 1).shape;
  for (const limit = last + MOST_WORDS; last < limit && joinsName(note, last + 1); ) {
    const word = note.at(last + 1);
    const isOfName =
      word.key === "of" ||
      (word.key === "for" && /^(?:cent|institute|hospital)/.test(note.at(last).key)) ||
      (word.key === "and" && /^(?:rehab|research|clinics|women|wellness|science|medical)/.test(note.at(last + 2).key));
    const next = last + (isOfName ? (note.at(last + 2).key === "the" ? 3 : 2) : 1);
    const candidate = note.at(next);
    if (
      note.isHeading(next) ||
      TITLES.has(candidate.key) ||
      CALENDAR_WORDS.has(candidate.key) ||
      candidate.role === "function"
    )
      break;
    const isHead = CARE_HEADS.has(candidate.key) || OTHER_HEADS.has(candidate.key);
    const fits =
      candidate.shape === "title"
        ? note.at(last).shape !== "lower"
        : isOfName
          ? !isCased && word.key === "of" && (isNoWord(candidate) || candidate.role === "general")
          : (SITE_WORDS.has(candidate.key) && candidate.key.length > 2) ||
            (isHead && (!isCased || candidate.shape === "upper") && candidate.key.length > 2);
    if (!fits || !joinsName(note, next)) break;
    last = next;
  }
  const isIn = note.at(last + 1).key === "in" && note.at(last + 1).gap !== ". ";
  const place = last + (isIn ? 2 : 1);
  const word = note.at(place);
  if (!(isIn ? word.gap === " " : /^(?:'s)?\.?, $/.test(word.gap)) || CALENDAR_WORDS.has(word.key)) return last;
  const town = townAt(note, place);
  const isTown =
    town !== undefined &&
    (word.role === "proper" || (word.shape === "title" && (isIn || town > place))) &&
    (isIn || !has(word, WordClass.given) || has(word, WordClass.city));
  const end = isTown ? town : isCapitalised(word) && word.role !== "clinical" ? stateAt(note, place) : undefined;
  if (end === undefined) return last;
  return (stateAt(note, end + 1) ?? regionAt(note, end + 1)) === undefined ? end : endOfAddress(note, end);
}
