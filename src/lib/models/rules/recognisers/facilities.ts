// Organisations whose names hold a word such as Hospital or Inc.

import { WordClass } from "../../../features/lexicons/word-classes.ts";
import { isEponym } from "../eponyms.ts";
import { isUsualName } from "../names.ts";
import type { NoteWord, ParsedNote, WordRange } from "../note.ts";
import { endOfSite, isDistinctive, isNationalBody, isSaint, joinsName, siteExtent } from "../organisations.ts";
import type { RuleMatch } from "../recogniser.ts";
import { isMisspelling } from "../spelling.ts";
import { TITLES } from "../vocabulary/english.ts";
import { CARE_HEADS, OTHER_HEADS, SITE_WORDS } from "../vocabulary/facilities.ts";
import { keySet } from "../vocabulary/list.ts";
import { has, isCapitalised, isNoWord } from "../word-types.ts";

const { common, name, town } = WordClass;
const MOST_WORDS = 7;
/** Ordinary words that name a hospital in any case. */
const USUAL_NAMES =
  keySet(`general memorial regional community county city university mercy methodist baptist presbyterian
  lutheran children childrens veterans royal valley central sacred holy samaritan providence riverside lakeside metro downtown`);
/** Any capitalised words before these are a name. */
const SURE_HEADS =
  keySet(`hospital hosp infirmary clinic center centre ctr institute university college school academy hospice
  pharmacy inc llc llp ltd plc gmbh corp corporation associates healthcare memorial manor church`);
/** These head a name in a note without capitals too. */
const UNCASED_HEADS = keySet(
  "health home living associates inc llc ltd va er ed inn hotel airport practice medicine med dialysis methodist baptist presbyterian",
);
const OPENING_VERB = /^(?!united|sacred)(?:.+ed|call|contact|visit|see|patient|pt|notify|continue|consult)$/;

function startOfCapitalised(note: ParsedNote, head: number): number {
  let first = head;
  while (first > head - MOST_WORDS) {
    const isLinked = /^(?:and|of)$/.test(note.at(first - 1).key) && note.at(first).gap === " ";
    const index = first - (isLinked ? 2 : 1);
    const word = note.at(index);
    // "Denver cardiology clinic"
    const isKind =
      first === head && word.shape === "lower" && !isDistinctive(word) && isCapitalised(note.at(index - 1));
    if (!joinsName(note, index + 1) || !(isCapitalised(word) || isKind) || word.role === "function") break;
    if ((TITLES.has(word.key) && word.key !== "lady") || word.key.endsWith("ologist")) break;
    if (isLinked && (CARE_HEADS.has(word.key) || TITLES.has(note.at(index - 1).key) || note.at(head).shape === "lower"))
      break;
    first = index;
  }
  const opener = note.at(first);
  return first < head && note.opensSentence(first) && !isNoWord(opener) && OPENING_VERB.test(opener.key)
    ? first + 1
    : first;
}

/** "Brigham and Women's Hospital", "University of Iowa", "Denver clinic" */
function capitalisedName(note: ParsedNote, head: number): WordRange | undefined {
  const [first, last] = [startOfCapitalised(note, head), endOfSite(note, head)];
  const { key, shape } = note.at(head);
  const words = note.between(first, last);
  const named = words.filter((word) => word !== note.at(head) && isDistinctive(word));
  if (TITLES.has(note.at(first - 1).key) && shape === "lower") return undefined;
  if (!named.length || isNationalBody(words) || (first === head && shape === "lower")) return undefined;
  const isSure = SURE_HEADS.has(key);
  const isUnknown = (word: NoteWord): boolean =>
    word.role === "unknown" && (isSure || word.key.length < 6 || !isMisspelling(word.key, note.lexicon));
  if (named.some((word) => word.role === "proper" || isUnknown(word))) return [first, last];
  if (note.isHeading(last)) return undefined;
  if (shape === "lower")
    return (note.isInProse(first) || named.length > 1) && named.some(({ role }) => role !== "general")
      ? [first, last]
      : undefined;
  if (first === head)
    return isSure && (USUAL_NAMES.has(key) || /^(?:of|for)$/.test(note.at(head + 1).key)) ? [first, last] : undefined;
  const isPlaced =
    note.isInProse(first) ||
    (/^(?:,|:) $/.test(note.at(first).gap) && named.some((word) => has(word, name | town) || word.role === "general"));
  return isSure || isPlaced ? [first, last] : undefined;
}

function namesSite(note: ParsedNote, index: number, head: NoteWord): boolean {
  const word = note.at(index);
  if (
    (word.role === "proper" && (note.at(index + 1) === head || !has(word, WordClass.ordinary))) ||
    isSaint(note, index)
  )
    return true;
  if (!SURE_HEADS.has(head.key) || !isDistinctive(word)) return false;
  if (has(word, WordClass.frequent) && note.at(index + 1).gap === "'s ") return true;
  if (USUAL_NAMES.has(word.key))
    return !/^(?:pharmacy|clinic|school)$/.test(head.key) || !/^(?:general|community)$/.test(word.key);
  return word.role === "unknown" ? word.key.length > 4 : has(word, town) && !has(word, common);
}

/** "mercy general hospital", in a note that is all in small letters or all in capitals. */
function uncasedName(note: ParsedNote, head: number): WordRange | undefined {
  const { shape, key } = note.at(head);
  if (key === "university" && note.at(head + 1).key === "of") return [head, endOfSite(note, head)];
  if (/^(?:home|living)$/.test(key) && !/^(?:nursing|care|group|assisted|senior|funeral)$/.test(note.at(head - 1).key))
    return undefined;
  let start = head;
  for (; start > head - 5 && joinsName(note, start); start--) {
    const word = note.at(start - 1);
    const isVerb =
      /(?<!sacr|unit)ed$|(?<!nurs|spr|^k)ing$/.test(word.key) && !isNoWord(word) && word.key !== "assisted";
    const isLink = word.key === "and" && note.at(start - 2).role === "proper" && !isNoWord(note.at(start));
    if (word.shape !== shape || (word.role === "function" && !isLink) || isVerb) break;
  }
  // With no article, "to oak hill rehab" is a name from its first word.
  const lead = note.at(start - 1).key;
  const isBare = /^(?:at|to|from)$/.test(lead) && !/^(?:medical|health|regional|medicine|med|practice)$/.test(key);
  const words = note.between(start, head - 1);
  const isNamed = (word: NoteWord): boolean =>
    isDistinctive(word) &&
    (isNoWord(word) ||
      USUAL_NAMES.has(word.key) ||
      has(word, WordClass.frequent | town) ||
      (has(word, name) && !has(word, common)));
  const named = words.findIndex((_, i) => namesSite(note, start + i, note.at(head)));
  if (isBare && words.length && (named >= 0 || isNamed(words[0]) || (lead === "at" && USUAL_NAMES.has(key))))
    return [start, endOfSite(note, head)];
  if (named < 0 || key.length < 3) return undefined;
  let first = start + named;
  while (first > start && isDistinctive(note.at(first - 1)) && (shape === "upper" || isUsualName(note.at(first - 1))))
    first--;
  return [first, endOfSite(note, head)];
}

export function* facilities(note: ParsedNote): Generator<RuleMatch> {
  for (let head = 0; head < note.words.length; head++) {
    const { key, shape } = note.words[head];
    const isSpecialty = shape === "title" && /(?:olog|iatr)y$/.test(key) && note.at(head - 1).role === "proper";
    if (!CARE_HEADS.has(key) && !OTHER_HEADS.has(key) && !SITE_WORDS.has(key) && !isSpecialty) continue;
    if (note.words[head].gap === "\n" && note.isHeading(head)) continue;
    const isCased =
      shape === "title" || (shape === "lower" ? SITE_WORDS.has(key) : note.at(head - 1).shape === "title");
    const isUncased = shape !== "title" && (CARE_HEADS.has(key) || UNCASED_HEADS.has(key));
    const range = (isCased && capitalisedName(note, head)) || (isUncased && uncasedName(note, head));
    if (!range || (!SURE_HEADS.has(key) && (isEponym(note, head, head) || isEponym(note, range[1], range[1]))))
      continue;
    yield { ...siteExtent(note, ...range), label: "FACILITY", score: isCased ? 0.9 : 0.79 };
  }
}
