// Names that the words before them announce.

import { WordClass } from "../../../features/lexicons/word-classes.ts";
import { isEponym } from "../eponyms.ts";
import { endOfInvertedName, endOfName, isInitial, isLikelyName, isParticle, isPossibleName } from "../names.ts";
import type { RuleMatch } from "../recogniser.ts";
import { isMisspelling } from "../spelling.ts";
import { anyOf, keySet } from "../vocabulary/list.ts";
import { has, isNoWord, type ParsedNote } from "../words.ts";

const PEOPLE =
  keySet(`patient pt client resident member subscriber guarantor caller customer user baby infant child boy girl
  man woman male female gentleman wife husband spouse partner fiance fiancee boyfriend girlfriend mother father mom mum
  dad parent parents son sons daughter daughters dtr brother sister sibling grandmother grandfather grandma grandpa grandson
  granddaughter aunt uncle niece nephew cousin stepson stepdaughter law friend neighbor neighbour roommate caregiver carer
  guardian proxy hcp poa kin nok contact witness interpreter attending physician provider surgeon assistant pcp gp
  consultant fellow intern student pathologist radiologist cardiologist oncologist anesthesiologist therapist
  pharmacist dietitian midwife worker manager coordinator aide technician tech author colleague rn np md sw cna`);
/** Before a colon. */
const FIELDS = keySet("name names surname forename by cc attn re from to signed signature alias aka staff");
const VERBS = keySet(
  "named called dear hi hello hey thanks aka per cc attn ask tell told met contacted notified paged informed",
);

const SAYS_NAME = new RegExp(
  String.raw`\b${anyOf(`name(?:_is|_was|['’]s) named call_me calls_(?:me|her|him) goes_by known_as to_be_called n[ée]e dear
  (?:signed|dictated|reviewed|transcribed|authored|verified|prepared|approved|entered)(?:_out)?_by signed`)}[ ,:"“']{1,3}$`,
  "i",
);
const MAY_SAY_NAME = new RegExp(
  String.raw`\b${anyOf(`this_is i_am i['’]?m it['’]s (?:spoke|speak|talked|discussed|met|lives|reviewed|d/w)_(?:with|to) d/w s/w
  (?:seen|accompanied|referred|performed|ordered|examined|assisted)_by thank_you (?:good_)?(?:morning|afternoon)`)},? $`,
  "i",
);
const CLOSING =
  /\b(?:sincerely|regards|thanks|thank you|thx|best|cheers|wishes|truly|faithfully|respectfully|love|warmly)[,.!]?\s*[-–—~]?\s*$/i;
const LEADS = keySet(
  "is was name by me her him as called nee am m im it i with to w you morning afternoon sincerely regards thx best cheers wishes truly faithfully respectfully love warmly signed",
);
const THINGS =
  /\b(?:drug|medication|test|procedure|study|brand|generic|file|specimen|product|device|plan|condition|gene)[ _]name\W*$/i;

/** How surely the words before this one lead to a name. */
function cueBefore(note: ParsedNote, index: number): "sure" | "likely" | undefined {
  const { gap, start } = note.words[index];
  const { key } = note.at(index - 1);
  const isPerson = PEOPLE.has(key);
  if (!(isPerson || FIELDS.has(key) || VERBS.has(key) || LEADS.has(key))) return undefined;
  const before = note.before(start);
  if (/^(?:\(s\))? ?[:=][ \t]?["“]?$/.test(gap) && (isPerson || FIELDS.has(key)))
    return THINGS.test(before) ? undefined : "sure";
  if (
    SAYS_NAME.test(before) ||
    (gap !== " " && CLOSING.test(before) && /^[^\n]{0,40}(?:\n|$)/.test(note.after(start)) && gap[0] !== ".")
  )
    return "sure";
  if ((isPerson || VERBS.has(key)) && /^(?:,? | ?[(-] ?|:\n)$/.test(gap)) return "likely";
  return MAY_SAY_NAME.test(before) || (key === "is" && PEOPLE.has(note.at(index - 2).key)) ? "likely" : undefined;
}

function scoreOf(note: ParsedNote, first: number, last: number, cue: "sure" | "likely"): number {
  const word = note.at(first);
  const isAlone = first === last;
  if (note.isHeading(last) && !isNoWord(note.at(last))) return 0;
  if (word.key.length === 1) return isInitial(note, first) && !isAlone && word.shape === "initial" ? 0.8 : 0;
  if (isParticle(note, first) && !isAlone) return 0.8;
  if (/^(?:will|may)$/i.test(word.text) && isAlone && (word.shape !== "title" || note.opensSentence(first))) return 0;
  if (
    isAlone &&
    word.role === "unknown" &&
    isMisspelling(word.key, note.lexicon) &&
    (cue !== "sure" || word.key.length > 5)
  )
    return 0;
  if (cue === "sure") {
    if (isLikelyName(word) && (word.role !== "general" || has(word, WordClass.given))) return 0.9;
    const isFollowed = !isAlone && isLikelyName(note.at(last));
    return word.role !== "function" &&
      has(word, WordClass.name) &&
      (isFollowed || (word.shape === "title" && !note.opensSentence(first)))
      ? 0.8
      : 0;
  }
  if (isEponym(note, first, last)) return 0;
  if (word.shape === "title") {
    const isGiven = has(word, WordClass.given) && isPossibleName(word) && word.role !== "function";
    return isGiven || (isLikelyName(word) && word.role !== "general") ? 0.8 : 0;
  }
  if (word.role === "proper")
    return isLikelyName(word) && (has(word, WordClass.given | WordClass.frequent) || !isAlone) ? 0.75 : 0;
  const isGiven = has(word, WordClass.given) && has(word, WordClass.capitalised) && isLikelyName(word);
  return isGiven || (!isAlone && isLikelyName(word) && note.at(last).role === "proper") ? 0.65 : 0;
}

export function* introducedNames(note: ParsedNote): Generator<RuleMatch> {
  for (let first = 1; first < note.words.length; first++) {
    const { role, key } = note.words[first];
    const cue = role === "numeric" || (role === "function" && key.length > 1) ? undefined : cueBefore(note, first);
    if (!cue) continue;
    const last = cue === "sure" ? endOfInvertedName(note, first) : endOfName(note, first);
    const score = scoreOf(note, first, last, cue);
    if (score) yield { ...note.extent(first, last), label: "NAME", score };
  }
}
