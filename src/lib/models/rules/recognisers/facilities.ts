// Organisations whose names hold a word such as Hospital or Inc.

import { WordClass } from "../../../features/lexicons/word-classes.ts";
import { isEponym } from "../eponyms.ts";
import { endOfSite, isDistinctive, isSaint, joinsName } from "../organisations.ts";
import type { RuleMatch } from "../recogniser.ts";
import { TITLES } from "../vocabulary/english.ts";
import { CARE_HEADS, GENERIC_WORDS, NATIONAL_WORDS, OTHER_HEADS, SITE_WORDS } from "../vocabulary/facilities.ts";
import { keySet } from "../vocabulary/list.ts";
import { has, isCapitalised, isNoWord, type ParsedNote } from "../words.ts";

const MOST_WORDS = 7;
/** Ordinary words that name a hospital in any case. */
const USUAL_NAMES =
  keySet(`general memorial regional community county city university mercy methodist baptist presbyterian
  lutheran children childrens veterans royal valley central sacred holy samaritan providence riverside lakeside metro downtown`);
/** Any capitalised words before these are a name. */
const SURE_HEADS =
  keySet(`hospital hosp infirmary clinic center centre ctr institute university college school academy hospice
  pharmacy inc llc llp ltd plc gmbh corp corporation associates healthcare memorial manor church`);

/** "Brigham and Women's Hospital", "University of Iowa", "Denver clinic" */
function capitalisedName(note: ParsedNote, head: number): [number, number] | undefined {
  let first = head;
  while (first > head - MOST_WORDS) {
    const isLinked =
      /^(?:and|of)$/.test(note.at(first - 1).key) &&
      note.at(first).gap === " " &&
      !CARE_HEADS.has(note.at(first - 2).key);
    const previous = first - (isLinked ? 2 : 1);
    const word = note.at(previous);
    const isSmall =
      first === head &&
      word.shape === "lower" &&
      note.at(head).shape === "lower" &&
      (GENERIC_WORDS.has(word.key) || word.role === "clinical") &&
      isCapitalised(note.at(previous - 1));
    if (!joinsName(note, previous + 1) || !(isCapitalised(word) || isSmall) || word.role === "function") break;
    if ((TITLES.has(word.key) && word.key !== "lady") || (isLinked && TITLES.has(note.at(previous - 1).key))) break;
    first = previous;
  }
  const opener = note.at(first);
  if (
    first < head - 1 &&
    note.opensSentence(first) &&
    !isNoWord(opener) &&
    /^(?:.+ed|call|contact|visit|see|patient|pt|notify)$/.test(opener.key) &&
    opener.key !== "united" &&
    opener.key !== "sacred"
  )
    first++;
  const last = endOfSite(note, head);
  const words = note.words.slice(first, last + 1);
  const { key, shape } = note.at(head);
  if (words.length < 2 || (NATIONAL_WORDS.has(words[0].key) && !/^(?:hospital|clinic|bank|inc)$/.test(key)))
    return undefined;
  const named = words.filter((word) => word !== note.words[head] && isDistinctive(word));
  if (
    named.some(
      ({ role, key, shape }) => role === "proper" || (role === "unknown" && (shape === "title" || SURE_HEADS.has(key))),
    )
  )
    return [first, last];
  if (!named.length) return undefined;
  const isMidSentence = !note.opensSentence(first);
  if (shape === "lower")
    return (isMidSentence || named.length > 1) && !named.every(({ role }) => role === "general")
      ? [first, last]
      : undefined;
  if (SURE_HEADS.has(key))
    return note.isHeading(last) ||
      (last > head &&
        first === head &&
        !USUAL_NAMES.has(key) &&
        note.at(head + 1).key !== "of" &&
        note.at(head + 1).key !== "for")
      ? undefined
      : [first, last];
  return isMidSentence && first < head && !note.isHeading(last) && note.at(first - 1).shape === "lower"
    ? [first, last]
    : undefined;
}

/** "mercy general hospital", in a note that is all in small letters or all in capitals. */
function uncasedName(note: ParsedNote, head: number): [number, number] | undefined {
  const { shape, key } = note.words[head];
  let first: number | undefined;
  const isSure = SURE_HEADS.has(key);
  for (let index = head - 1; index > head - 5 && joinsName(note, index + 1); index--) {
    const word = note.at(index);
    if (
      word.shape !== shape ||
      word.role === "function" ||
      (/(?:ed|ing)$/.test(word.key) && !isNoWord(word) && !/^(?:sacred|nursing|assisted|spring)$/.test(word.key))
    )
      break;
    const isNamed =
      word.role === "proper" ||
      isSaint(note, index) ||
      (isSure &&
        ((USUAL_NAMES.has(word.key) &&
          key !== "pharmacy" &&
          (key !== "clinic" || !/general|community/.test(word.key))) ||
          (word.role === "unknown" && word.key.length > 4) ||
          (has(word, WordClass.frequent | WordClass.town) && !has(word, WordClass.common) && isDistinctive(word))));
    const isAfterAt = first !== undefined || index < head - 1 ? /^(?:at|to|from)$/.test(note.at(index - 1).key) : false;
    if (
      isNamed ||
      (isAfterAt && isSure && isDistinctive(word) && has(word, WordClass.name | WordClass.town)) ||
      (first === index + 1 && (isAfterAt || (shape === "upper" && isDistinctive(word))))
    )
      first = index;
  }
  if (key === "university" && note.at(head + 1).key === "of") first ??= head;
  return first === undefined ? undefined : [first, endOfSite(note, head)];
}

export function* facilities(note: ParsedNote): Generator<RuleMatch> {
  for (let head = 0; head < note.words.length; head++) {
    const { key, shape } = note.words[head];
    const isCare = CARE_HEADS.has(key);
    if (!isCare && !OTHER_HEADS.has(key) && !SITE_WORDS.has(key)) continue;
    const isCased =
      shape === "title" || (shape === "lower" ? SITE_WORDS.has(key) : note.at(head - 1).shape === "title");
    const isUncased = shape !== "title" && (isCare || /^(?:health|home|associates|inc|llc|ltd|va)$/.test(key));
    const name = (isCased && capitalisedName(note, head)) || (isUncased && uncasedName(note, head));
    if (name && (SURE_HEADS.has(key) || !isEponym(note, name[1], name[1])))
      yield { ...note.extent(...name), label: "FACILITY", score: 0.9 };
  }
}
