// Organisations with no word such as Hospital in their names: "seen at Cedar Crest", "St. Luke's", "UCSF".

import { WordClass } from "../../../features/lexicons/word-classes.ts";
import { isEponym } from "../eponyms.ts";
import type { ParsedNote } from "../note.ts";
import { endOfSite, isDistinctive, isSaint, siteExtent } from "../organisations.ts";
import { regionAt } from "../places.ts";
import type { RuleMatch } from "../recogniser.ts";
import { TITLES } from "../vocabulary/english.ts";
import { CARE_HEADS, OTHER_HEADS, PROVIDERS } from "../vocabulary/facilities.ts";
import { anyOf, keySet } from "../vocabulary/list.ts";
import { has, isCapitalised, isNoWord } from "../word-types.ts";

const BEFORE_SITE = new RegExp(
  String.raw`\b${anyOf(`(?:(?:re)?admitted|transferr?(?:ed)?|presented|discharged|referred|taken|brought|went|going|sent|transported|records|d\\/c(?:ed|'d)?)(?:_back)?_(?:to|from)
  (?:seen|treated|evaluated|diagnosed|followed|hospitali[sz]ed|admitted|care|surgery|visit|appointment|appt|up|done|performed)_at
  (?:resides|lives|staying|student|filled|delivered|born|managed|operated|consulted|examined|assessed|presented)_at
  (?:work(?:s|ed|ing)?|employed|teach(?:es|er)|volunteers)_(?:at|for|by) attends retired_from
  (?:employer|facility|hospital|clinic|school|pharmacy|company|institution|organi[sz]ation):`)}\s(?:the\s|our\s)?$`,
  "i",
);
const LEADS = keySet("at to from for by the our attends");
/** The initials of a hospital, a medical centre or a university. */
const INITIALS = /^(?:[A-Z]{1,3}(?:MC|HC|GH|MH|CH|RH|UH|HS)|U[A-Z]{2,3})$/;
/** What hospitals are called for short. */
const SHORT_NAMES = keySet("mercy methodist baptist presbyterian lutheran memorial county children childrens");
const JOINED = /^(?:[A-Z][a-z]{2,}(?:Care|Health|Med)|(?:Med|Health|Care)[A-Z][a-z]{2,})$/;
const WOMENS_OR_CHILDRENS = /^ (?:and |& )?(?:Women|Children)'s/;
const PROVIDER_STARTS = new Set([...PROVIDERS].map((name) => name.split(" ")[0]));

/** The last word of a saint's or a well-known provider's name. */
function knownSiteAt(note: ParsedNote, first: number): number | undefined {
  const word = note.at(first);
  if (isSaint(note, first)) return first + 1;
  if (word.text === "UC" && isNoWord(note.at(first + 1)) && note.at(first + 1).gap === " ") return first + 1;
  if (word.shape === "title" && JOINED.test(word.text) && word.key !== "healthcare") return first;
  const whose =
    word.shape === "title" &&
    (isNoWord(word) || word.role === "general") &&
    WOMENS_OR_CHILDRENS.exec(note.after(word.end));
  if (whose) return note.indexAt(word.end + whose[0].length - 3);
  if (!PROVIDER_STARTS.has(word.key)) return undefined;
  if (PROVIDERS.has(`${word.key} ${note.at(first + 1).key}`)) return first + 1;
  // CVS heads the examination of the heart too.
  const isProvider =
    PROVIDERS.has(word.key) &&
    (word.key === "cvs"
      ? LEADS.has(note.at(first - 1).key)
      : word.shape !== "lower" || isNoWord(word) || !has(word, WordClass.common));
  return isProvider ? first : undefined;
}

function isCapitalisedSite(note: ParsedNote, first: number, isCued: boolean): boolean {
  const last = endOfSite(note, first);
  const named = note.between(first, last).filter((word) => word.shape === "title" && isDistinctive(word));
  if (regionAt(note, first) === last || note.isHeading(last)) return false;
  if (named.some(isNoWord)) return true;
  if (note.at(last + 1).role === "numeric" && note.at(last + 1).gap === " ") return false;
  return isCued || last > first
    ? named.length > 0
    : named.some((word) => has(word, WordClass.name | WordClass.town) && !has(word, WordClass.common));
}

/** After a cue, with no capitals to go by: "seen at northwestern", "went to swedish". */
function isUncasedSite(note: ParsedNote, first: number): boolean {
  const word = note.at(first);
  if (!note.isUncased || !isDistinctive(word) || regionAt(note, first) === endOfSite(note, first)) return false;
  const next = note.at(first + 1);
  const isHeaded = next.gap === " " && (CARE_HEADS.has(next.key) || OTHER_HEADS.has(next.key));
  if (word.role === "general" || isHeaded) return note.at(first - 1).key === "at";
  if (/(?:ed|ing)$/.test(word.key) || has(word, WordClass.common)) return false;
  return has(word, WordClass.name | WordClass.town);
}

/** `isListed` says that "and" joins the word to the last site. */
function followsPreposition(note: ParsedNote, first: number, isListed: boolean): boolean {
  const [previous, word, next] = [note.at(first - 1), note.at(first), note.at(first + 1)];
  const isLed = isListed || LEADS.has(previous.key) ? /^[ \n]$/.test(word.gap) : /^(?::| @) $/.test(word.gap);
  if (!isLed || word.role === "function" || TITLES.has(word.key)) return false;
  const isUncased = isUncasedSite(note, first);
  if (!(isCapitalised(word) || isNoWord(word) || SHORT_NAMES.has(word.key) || isUncased)) return false;
  const isCued = (isListed && word.shape === "title") || BEFORE_SITE.test(note.before(word.start).replace("@", "at"));
  const isAt =
    isListed ||
    word.gap === " @ " ||
    previous.key === "at" ||
    (previous.key === "the" && note.at(first - 2).key === "at");
  const isAcronym =
    word.shape === "upper" && previous.shape !== "upper" && (isNoWord(word) || (isCued && isDistinctive(word)));
  if (!isAt && !isCued) return isAcronym && /^(?:to|from|by)$/.test(previous.key) && INITIALS.test(word.text);
  if (word.shape === "title") return isCapitalisedSite(note, first, isCued);
  if (isAcronym) return isCued || word.key.length > 2;
  if (word.shape === "upper" && next.shape === "title" && next.gap === " " && isDistinctive(next))
    return !note.isHeading(first + 1);
  if (isCued && (isUncased || SHORT_NAMES.has(word.key))) return true;
  return word.key.length > 2 && (word.role === "proper" || (isCued && isNoWord(word)));
}

export function* sites(note: ParsedNote): Generator<RuleMatch> {
  let last = Number.NEGATIVE_INFINITY;
  for (let first = 0; first < note.words.length; first++) {
    const known = knownSiteAt(note, first);
    if (
      known === undefined &&
      !followsPreposition(note, first, last === first - 2 && /^(?:and|or)$/.test(note.at(first - 1).key))
    )
      continue;
    last = endOfSite(note, known ?? first);
    const isTerm = isEponym(note, first, last) || isEponym(note, first, first);
    if (isTerm && (note.at(first + 1).gap === "'s " || !/^(?:at|to|from)$/.test(note.at(first - 1).key))) continue;
    const start = note.at(first - 1).text === "The" && note.isInProse(first - 1) ? first - 1 : first;
    yield { ...siteExtent(note, start, last), label: "FACILITY", score: known === undefined ? 0.76 : 0.86 };
  }
}
