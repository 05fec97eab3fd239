// Names that the words before them announce.

import { WordClass } from "../../../features/lexicons/word-classes.ts";
import { isEponym } from "../eponyms.ts";
import {
  endOfInvertedName,
  endOfName,
  isInitial,
  isLikelyName,
  isModal,
  isParticle,
  isPossibleName,
} from "../names.ts";
import type { ParsedNote } from "../note.ts";
import type { RuleMatch } from "../recogniser.ts";
import { isMisspelling } from "../spelling.ts";
import { anyOf, keySet } from "../vocabulary/list.ts";
import { PERSON_VERBS, RELATIVES, ROLES } from "../vocabulary/people.ts";
import { has, isNoWord } from "../word-types.ts";

const { name, given, frequent, capitalised } = WordClass;
/** Before a colon. */
const FIELDS = keySet("name names surname forename by cc attn re from to signed signature alias aka staff");
const VERBS = keySet(
  "named called dear hi hello hey thanks aka per cc attn ask tell told met contacted notified paged informed",
);

const SAYS_NAME = new RegExp(
  String.raw`\b${anyOf(`name(?:_is|_was|'s) (?:first|last|sur|family|given)_?name named call_me calls_(?:me|her|him) goes_by known_as to_be_called n[ée]e dear signed
  (?:signed|dictated|reviewed|transcribed|authored|verified|prepared|approved|entered|written)(?:_out)?_by`)}[ ,"“']{1,3}$`,
  "i",
);
const MAY_SAY_NAME = new RegExp(
  String.raw`\b${anyOf(`this_is i_am i'?m it's (?:spoke|speak|talked|discussed|met|lives|reviewed)_(?:with|to) [ds]/w thank_you
  (?:seen|accompanied|referred|performed|ordered|examined|assisted|changed|placed)_by morning afternoon`)},? $`,
  "i",
);
const CLOSINGS = "sincerely regards thanks you thx best cheers wishes truly faithfully respectfully love warmly";
const CLOSING = new RegExp(String.raw`\b${anyOf(CLOSINGS)}(?:[,!]\s{1,4}|\s{0,2}\n\s{0,4})[-–—~]? ?$`, "i");
/** The last word of every cue, so that most words are turned away with no pattern. */
const LAST_WORDS = new Set([
  ...[RELATIVES, ROLES, FIELDS, VERBS].flatMap((words) => [...words]),
  ...keySet(`is was me her him as nee am im it i with w morning afternoon ${CLOSINGS}`),
]);
const NAME_OF_THING =
  /\b(?:drug|medication|test|procedure|study|brand|generic|file|specimen|product|device|plan|gene)[ _]name\W*$/i;

type Cue = "sure" | "relative" | "likely";

function cueBefore(note: ParsedNote, index: number): Cue | undefined {
  const { key } = note.at(index - 1);
  const { gap, start } = note.at(index);
  if (gap.length > 1 && /\n[-–—~]{1,2} ?$/.test(gap) && /^\p{L}+(?: \p{Lu}\p{L}*\.?)?\s*$/u.test(note.after(start)))
    return "likely";
  if (!LAST_WORDS.has(key)) return undefined;
  const before = note.before(start);
  const isPerson = RELATIVES.has(key) || ROLES.has(key);
  if (NAME_OF_THING.test(before)) return undefined;
  if (/^ ?[:=][ \t]?["“]?$/.test(gap) && (isPerson || FIELDS.has(key))) return "sure";
  if (SAYS_NAME.test(before) || (CLOSING.test(before) && /^.{0,40}(?:\r?\n|$)/.test(note.after(start)))) return "sure";
  if ((isPerson || VERBS.has(key)) && /^(?:,? | ?[(-] ?|:\n)$/.test(gap))
    return RELATIVES.has(key) ? "relative" : "likely";
  const isStated = key === "is" && [RELATIVES, ROLES].some((people) => people.has(note.at(index - 2).key));
  return isStated || MAY_SAY_NAME.test(before) ? "likely" : undefined;
}

function fitsSureCue(note: ParsedNote, first: number, last: number): boolean {
  const word = note.at(first);
  const isInSentence = !note.opensSentence(first);
  if (last > first && has(word, name) && isLikelyName(note.at(last))) return true;
  if (word.role === "general") return has(word, given);
  // Initials, as in "dictated by KLM"
  if (word.shape === "upper" && isNoWord(word) && note.at(first - 1).key === "by") return true;
  if (word.role === "ambiguous" && !isInSentence)
    return isLikelyName(word) && (has(word, given | capitalised) || note.opensSentence(first + 1));
  return (
    isLikelyName(word) ||
    (isInSentence &&
      (has(word, given) || (word.shape === "title" && !has(word, WordClass.common))) &&
      word.role === "ambiguous" &&
      !isModal(word))
  );
}

function fitsLikelyCue(note: ParsedNote, first: number, last: number, cue: Cue): boolean {
  const word = note.at(first);
  if (word.role === "ordinary") return false;
  if (word.shape === "title")
    return has(word, given) ? isPossibleName(word) : isLikelyName(word) && word.role !== "general";
  if (!isLikelyName(word)) return false;
  if (last > first && note.at(last).role === "proper") return true;
  if (isNoWord(word)) return cue === "relative" ? !/(?:ed|ing)$/.test(word.key) : has(word, given | frequent);
  const next = note.at(last + 1);
  const isSubject = cue === "relative" && (PERSON_VERBS.has(next.key) || next.gap !== " ");
  return has(word, given) && (has(word, capitalised) || isSubject);
}

function fits(note: ParsedNote, first: number, last: number, cue: Cue): boolean {
  const word = note.at(first);
  if (note.isHeading(last) && !isNoWord(note.at(last))) return false;
  if (word.key.length === 1)
    return word.shape === "initial" && last > first && note.at(first + 1).gap[0] === "." && isInitial(note, first);
  if (last > first && isParticle(note, first)) return true;
  if (first === last && word.role === "unknown" && word.key.length > 5 && isMisspelling(word.key, note.lexicon))
    return false;
  if (cue === "sure") return fitsSureCue(note, first, last);
  return fitsLikelyCue(note, first, last, cue) && !isEponym(note, first, last);
}

export function* introducedNames(note: ParsedNote): Generator<RuleMatch> {
  for (let first = 1; first < note.words.length; first++) {
    const { role, key } = note.words[first];
    const cue = role === "numeric" || (role === "function" && key.length > 1) ? undefined : cueBefore(note, first);
    if (!cue) continue;
    const last = cue === "sure" ? endOfInvertedName(note, first) : endOfName(note, first);
    if (fits(note, first, last, cue))
      yield { ...note.extent(first, last), label: "NAME", score: cue === "sure" ? 0.9 : 0.8 };
  }
}
