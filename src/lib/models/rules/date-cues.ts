// What the words around it make of something that has the form of a date.
import { startsWithMeasure } from "./measures.ts";
import { anyOf } from "./vocabulary/list.ts";

const BEFORE_DATE = new RegExp(
  String.raw`\b${anyOf(`on in since from until till through thru by as_of dated? dob dos doa lmp edd born died last next this early
  late mid of before after during around starting due admit(?:ted)? discharged? seen (?:scheduled|booked|set|planned)_for done drawn collected
  w{3,6}day appt visit rtc f\\/u follow[-]?up`)}[\s:,(-]{1,3}$`,
  "i",
);
const BEFORE_SCORE = new RegExp(
  String.raw`\b${anyOf(`pain score[sd]? scale grade strength power motor murmur gcs apgars? mmse moca rate[sd]? rating severity
  ratio bp vision acuity va reflex(?:es)? dtrs? pulses? gleason nodes? positive negative tak(?:e|es|ing) recall bottles tsp x
  psv ps [bc]i?pap peep settings? codons? exons? page`)}\b[^.;\n]{0,16}$`,
  "i",
);
const AFTER_SCORE = new RegExp(
  String.raw`^\+|^\)? ?${anyOf(`pain strength power murmur systolic diastolic holow+ sem nodes? lymph cores? positive negative bottles sets
  cultures criteria words objects ns normal ppd packs? cups? tsp tabs? of in(?=_(?:all|both|the|severity|intensity)) bilatw* throughout
  [rlb][ul]e with(?=_(?:movement|activity)) at_(?:rest|worst|best) chest headache`)}\b`,
  "i",
);

const SURELY_BEFORE_DATE =
  /\b(?:on|since|dated?|dob|until|expires|rtc|placed|removed|started|changed|admitted|discharged|(?:ex|in)tubated):? $/i;
const BEFORE_TALLY = /(?:node|tumou?r|carcinoma|metasta|malignan|level|pN\d).*(?:\(|in )$/i;

/** Whether a match with a month's name is a date. Some of those names are verbs, people and abbreviations too. */
export function isMonth(value: string, before: string, after: string): boolean {
  if (/\d{4}|\d(?:st|nd|rd|th)|\d.*[a-z].*\d/i.test(value)) return true;
  if (/\d/.test(value)) {
    if (/\d$/.test(value) && startsWithMeasure(after)) return false;
    return !/^\d.*\b(?:may|dec|mar)\b/.test(value) || BEFORE_DATE.test(before);
  }
  if (/^(?:jan|febr)uary$|^(?:april|june|july|august)$|ber$/i.test(value)) return true;
  if (/\s/.test(value)) return /[A-Z][a-z]/.test(value) || !/may/i.test(value);
  if (/^(?:may|MAY)$/.test(value)) return /\b(?:in|since|last|until) $/i.test(before);
  return value === "March" || (!/^(?:mar|MAR|dec|OCT|aug|sep|SEP)$/.test(value) && BEFORE_DATE.test(before));
}

/** How sure it is that two numbers are a date, or 0. 3/10 may be a score or a fraction too. */
export function partialScore(value: string, before: string, after: string): number {
  if (startsWithMeasure(after)) return 0;
  if (/\d{4}/.test(value)) return /tit(?:er|re)|ratio|dilution/i.test(before) ? 0 : 0.85;
  const [first, second] = value.split(/\D/).map(Number);
  const isPadded = /(?:^|\/)0\d/.test(value);
  const isFraction = !isPadded && first <= second && (second <= 6 || second === 10);
  if (SURELY_BEFORE_DATE.test(before)) return isFraction && AFTER_SCORE.test(after) ? 0 : 0.8;
  if (
    AFTER_SCORE.test(after) ||
    BEFORE_SCORE.test(before) ||
    BEFORE_TALLY.test(before) ||
    value === "24/7" ||
    (/for $/.test(before) && second === 12)
  )
    return 0;
  if (isPadded) return 0.75;
  const isDoubtful = isFraction || first > 12 || second > 31 || first === second;
  if (BEFORE_DATE.test(before))
    return !isDoubtful ? 0.75 : second > 4 && second !== 10 && second !== 52 && first !== second ? 0.6 : 0;
  return isDoubtful ? 0 : 0.55;
}
