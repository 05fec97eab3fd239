import { startsWithMeasure } from "../measures.ts";
import type { ParsedNote } from "../note.ts";
import type { RuleMatch } from "../recogniser.ts";
import { anyOf } from "../vocabulary/list.ts";

const SOCIAL = anyOf("ssn ss(?=_?#) social_security social(?=_is) soc_sec");
/** These announce an identifier by themselves. */
const SURE =
  anyOf(`mrn id identifier identification acct account accession licen[cs]e lic passport serial s\\/n vin plate iban
  swift bic npi dea mbi hicn csn udi imei policy medicare medicaid nhs nino sin itin ein badge barcode pin cvv mr(?=_?#)
  medical_record med_rec emr ehr routing confirmation`);
/** These do so before "number" or "#", or before a long code. */
const WEAK =
  anyOf(`record chart case member(?:ship)? subscriber beneficiary group grp plan insurance ins claim encounter visit
  order requisition specimen sample patient pt hospital unit reference ref auth(?:orization|orisation)? certificate cert
  registration reg card device implant lot tag employee student subject participant study rx prescription tracking
  ticket job docket inmate booking no(?=\\.) invoice file fin dl sn ur chi tax permit number code ending(?:_in|_with)? last_(?:four|4)(?:_digits)?`);
const LINK = String.raw`(?:[ .:,(-]{0,3}(?:#|(?:numbers?|num|nbr|no|nr|id|code|is|was|of|reads|as|on file)\b))`;
const PART = String.raw`[A-Za-z\d]{1,34}(?:(?:[/._:*-]|-\r?\n)[A-Za-z\d]{1,34}){0,7}`;
const CUED = new RegExp(
  String.raw`\b(?:(?<social>${SOCIAL})|(?<sure>${SURE})|${WEAK})(?![a-z])(?<link>${LINK}{0,4})[\s.:=#*"'(-]{0,6}(?=(?:[a-z]{1,4} ){0,2}[a-z/_*-]{0,16}\d)`,
  "gi",
);
/** After a blank a code goes on with digits, with capitals and digits, or with a check letter or digit that ends it. */
const NEXT_PART = [
  String.raw` \d{2,}(?:-[A-Z\d]+)*\b(?![/:]|\.\d)`,
  String.raw` (?![A-Z]\d\d?\b)[A-Z]+\d[A-Z\d]*\b`,
  String.raw`(?<=\d) [A-Z]{1,3}(?=[.,;)\r\n]|$| [a-z\d])`,
  String.raw`(?<=\d{3}) \d(?=[.,;)\r\n](?!\d)|$)`,
  String.raw`(?<=\d{3})\r?\n\d{3,}\b(?![/:.-]\d| [A-Z])`,
].join("|");
const CODE = new RegExp(
  String.raw`(?:[A-Z]{1,4} (?=[A-Z]{0,3}\d)){0,2}(?=[A-Za-z/_*-]{0,16}\d)${PART}(?:${NEXT_PART}){0,7}`,
  "y",
);
/** Dates, measures, diagnosis codes, ages and ranges of cassettes. */
const NO_CODE =
  /^(?:\d\d?[/.]\d\d?(?:[/.]\d{2,4})?|\d+\.\d\d?|[A-Z]\d\d\.\d+\w?|\d+-?(?:year|yo|y\/o|day|week|month).*|[A-Z]\d\d?-[A-Z]?\d\d?|\d\d?-\d\d?)$/i;
const USER_NAME =
  /\b(?:user ?(?:name|id)|log-?in(?: name| id)?|screen name|handle|password|passcode)(?: is| was)?(?<colon>:)? ["']?(?<value>[\w@][\w.@!$-]{2,40}[\w!])/gi;

export function* cuedNumbers(note: ParsedNote): Generator<RuleMatch> {
  for (const { 0: cue, index, groups } of note.text.matchAll(CUED)) {
    const { social, sure, link } = groups as Record<string, string | undefined>;
    const start = index + cue.length;
    CODE.lastIndex = start;
    let code = CODE.exec(note.text)?.[0] ?? "";
    if (startsWithMeasure(note.after(start + code.length))) code = code.slice(0, Math.max(0, code.lastIndexOf(" ")));
    code = code.replace(/(?<=\d) (?:DOB|MRN|SSN|AND|ON|IS|WAS|FOR)\b.*/s, "");
    const digits = code.replace(/\D/g, "").length;
    const isAnnounced = social || sure || /#|n[uobr]|id/i.test(link ?? "") || /ending|last/i.test(cue);
    const isLong = isAnnounced
      ? (digits >= 3 && code.length >= 4) || (digits > 0 && digits + code.length >= 7)
      : digits >= 5 || (digits >= 4 && /\D/.test(code));
    const isYear = /^(?:19|20)\d\d$/.test(code) && !/[#:]|ending/i.test(cue);
    if (isLong && !isYear && !NO_CODE.test(code)) {
      yield { start, end: start + code.length, label: social ? "SSN" : "ID", score: isAnnounced ? 0.97 : 0.75 };
    }
  }
}

export function* userNames(note: ParsedNote): Generator<RuleMatch> {
  for (const { 0: whole, index, groups } of note.text.matchAll(USER_NAME)) {
    const { colon, value } = groups as Record<string, string>;
    const end = index + whole.length;
    const start = end - value.length;
    const { role } = note.at(note.indexAt(start));
    if (colon || /[\d._]/.test(value) || role === "unknown" || role === "proper")
      yield { start, end, label: "ID", score: 0.85 };
  }
}
