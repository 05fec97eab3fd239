// Organisations with no word such as Hospital in their names: "seen at Cedar Crest", "St. Luke's", "UCSF".

import { WordClass } from "../../../features/lexicons/word-classes.ts";
import { isEponym } from "../eponyms.ts";
import { endOfSite, isDistinctive, isSaint } from "../organisations.ts";
import { regionAt } from "../places.ts";
import type { RuleMatch } from "../recogniser.ts";
import { TITLES } from "../vocabulary/english.ts";
import { PROVIDERS } from "../vocabulary/facilities.ts";
import { anyOf } from "../vocabulary/list.ts";
import { has, isNoWord, type ParsedNote } from "../words.ts";

const BEFORE_SITE = new RegExp(
  String.raw`\b${anyOf(`(?:admitted|transferr?(?:ed)?|presented|discharged|referred|taken|brought|went|sent|transported|records|d\\/c(?:ed|'d)?)(?:_back)?_(?:to|from)
  (?:seen|treated|evaluated|diagnosed|followed|hospitali[sz]ed|admitted|care|surgery|visit|appointment|appt|up|done|performed|resides|lives|student|filled|delivered|born|managed|operated|consulted|examined|assessed|presented)_at
  (?:work(?:s|ed|ing)?|employed|teach(?:es|er)|volunteers)_(?:at|for|by) attends retired_from (?:employer|facility|hospital|clinic|school|pharmacy|company|institution|organi[sz]ation):`)}\s(?:the\s|our\s)?$`,
  "i",
);
const LEADS = new Set(["at", "to", "from", "for", "by", "the", "our", "attends"]);
/** The initials of a hospital, a medical centre or a university. */
const INITIALS = /^(?:[A-Z]{1,3}(?:MC|HC|GH|MH|CH|RH|UH|HS)|U[A-Z]{2,3})$/;

function scoreOf(note: ParsedNote, first: number): number {
  const word = note.words[first];
  if (
    PROVIDERS.has(word.key) &&
    (word.shape !== "lower" || isNoWord(word)) &&
    !(word.key === "cvs" && note.opensSentence(first))
  )
    return 0.8;
  if (isSaint(note, first)) return 0.8;
  const previous = note.at(first - 1);
  if (
    word.shape !== "lower" &&
    note.at(first + 1).role !== "function" &&
    PROVIDERS.has(`${word.key} ${note.at(first + 1).key}`)
  )
    return 0.9;
  if (
    !(LEADS.has(previous.key) ? /^[ \n]$/.test(word.gap) : word.gap === ": ") ||
    word.role === "function" ||
    TITLES.has(word.key)
  )
    return 0;
  if (word.shape === "lower" && !isNoWord(word)) return 0;
  const isAt = previous.key === "at" || (previous.key === "the" && note.at(first - 2).key === "at");
  const isCued = BEFORE_SITE.test(note.before(word.start));
  if (!isAt && !isCued)
    return word.shape === "upper" &&
      previous.shape === "lower" &&
      isNoWord(word) &&
      INITIALS.test(word.text) &&
      previous.key !== "for" &&
      previous.key !== "the"
      ? 0.6
      : 0;
  if (word.shape === "lower") return word.role === "proper" || (isCued && word.key.length > 2) ? 0.7 : 0;
  if (word.shape === "upper" || word.shape === "initial") {
    if (previous.shape === "upper") return word.role === "proper" || (isCued && isNoWord(word)) ? 0.7 : 0;
    if (note.at(first + 1).shape === "title" && note.at(first + 1).gap === " " && isNoWord(note.at(first + 1)))
      return 0.8;
    return word.shape === "upper" && isNoWord(word) && (isCued || word.key.length > 2) ? 0.75 : 0;
  }
  if (word.shape !== "title") return 0;
  const last = endOfSite(note, first);
  const named = note.words.slice(first, last + 1).filter((each) => each.shape === "title" && isDistinctive(each));
  if (regionAt(note, first) === last || note.isHeading(last)) return 0;
  if (named.some(isNoWord)) return isCued ? 0.86 : 0.76;
  return (isCued
    ? named.length > 0
    : last > first
      ? named.length > 0
      : named.some((each) => has(each, WordClass.frequent | WordClass.town) && !has(each, WordClass.common))) &&
    note.at(last + 1).role !== "numeric"
    ? 0.7
    : 0;
}

export function* sites(note: ParsedNote): Generator<RuleMatch> {
  for (let first = 0; first < note.words.length; first++) {
    const score = scoreOf(note, first);
    if (!score) continue;
    const isPair = isSaint(note, first) || PROVIDERS.has(`${note.at(first).key} ${note.at(first + 1).key}`);
    const last = endOfSite(note, isPair ? first + 1 : first);
    if (isEponym(note, first, last) && !/^(?:at|to|from)$/.test(note.at(first - 1).key)) continue;
    const { start, end } = note.extent(first, last);
    // The possessive is part of "St. Luke's".
    yield { start, end: end + (/^['’]s\b/i.test(note.after(end)) ? 2 : 0), label: "FACILITY", score };
  }
}
