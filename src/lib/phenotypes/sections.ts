// What kind of note a text is, and its sections. Scanned reports have lost their lines, so headings go by their words.
import { bisectRight } from "d3-array";

export type NoteKind = "resection" | "biopsy" | "clinic";

export interface NoteSection {
  /** "aside" is the clinical history or a frozen section; "correction" is an addendum that says it corrects. */
  kind: "diagnosis" | "gross" | "aside" | "correction";
  start: number;
}

const HEADINGS = {
  aside:
    "(?:clinical|patient|pertinent) (?:history|information|diagnosis|notes?|data|impression)(?: ?(?:and|&|/) ?[a-z]+(?: dx)?)?" +
    "|(?:pre|post)[- ]?op(?:erative)?[- ]*(?:diagnosis|dx)|(?<=^|\\n *)history|indications?|(?:frozen section|permanent) diagnos[ie]s" +
    "|intra[- ]?operative(?: (?:consult(?:ation)?|diagnos[ie]s|pathology)){1,2}",
  gross: "(?:gross|macroscop(?:ic|y))(?: (?:description|examination|exam|assessment|findings))?",
  correction:
    "addend(?:um|a)(?: report| diagnosis)?|amendments?|correction|(?:amended|corrected|revised) (?:report|diagnosis)",
  diagnosis:
    "diagnos[ie]s(?: details)?|conclusions?|interpretation|comments?|histology|microscop(?:ic|y)(?: [a-z]+)?|ancillary studies" +
    "|synop(?:sis|tic)(?: report)?(?: - [a-z ,/]{1,40})?|(?:tumou?r|case|cancer|staging|carcinoma) summary|checklist|template" +
    "|immunohistochemical examination|pathologic(?:al)? stag(?:e|ing)",
};
const KINDS = Object.keys(HEADINGS) as NoteSection["kind"][];
const HEADING = new RegExp(
  String.raw`\b(?<!\b(?:see|the|above|for|an|in|of|and|this) (?:[a-z]+ )?(?=diag|comm|synop|addend|templ|micro))(?:(${Object.values(HEADINGS).join(")|(")}))(?: ?\([\w ]{1,40}\))?(?:,? +(?:#|[a-z]{3,9} )?\d[\w/, -]{0,16})? *(?=[:;\n])`,
  "gi",
);
const CORRECTS = /\b(?:(?:in)?correct(?:s|ed|ion)?|errors?|erroneous(?:ly)?|amend(?:ed|ment)|revised|should read)\b/i;

export function sectionFinder(text: string): (at: number) => NoteSection {
  const headings = [...text.matchAll(HEADING)];
  const sections: NoteSection[] = [{ kind: "diagnosis", start: 0 }];
  for (const [i, heading] of headings.entries()) {
    if (/continued/i.test(heading[0])) continue;
    const kind = KINDS[heading.slice(1).findIndex(Boolean)];
    const onlyAdds = kind === "correction" && !CORRECTS.test(text.slice(heading.index, headings[i + 1]?.index));
    sections.push({ kind: onlyAdds ? "diagnosis" : kind, start: heading.index });
  }
  const starts = sections.map(({ start }) => start);
  return (at) => sections[bisectRight(starts, at) - 1];
}

const CLINIC_HEADING =
  /\b(?:hpi|present illness|ros|review of systems|physical exam(?:ination)?|medications|(?:social|family|medical) history|pmh|fh|plan|subjective|allergies|technique|comparison|recommendations) *[:\n]/gi;
const NARRATIVE = /\b(?:she|her(?![- ]?2)|mother|sister|year[- ]old|bi-?rads)\b/i;
const PATHOLOGY =
  /\b(?:gross|macroscopic|microscopic|specimens?|synoptic|addendum|final diagnosis|pathology report)\b|diagnosis *:/i;
const PROCEDURE =
  /(mastectom|lumpectom|quadrantectom|excision|resect)|(?<!(?:previous|prior|per|on|from|see) +(?:\w+ +)?)\b(?:cores?|needle|assisted|stereotactic)[ -]+(?:biops|bx)/gi;

export function noteKindOf(text: string, sectionAt: (at: number) => NoteSection): NoteKind {
  if ((text.match(CLINIC_HEADING)?.length ?? 0) > 1 || (NARRATIVE.test(text) && !PATHOLOGY.test(text))) return "clinic";
  const first = [...text.matchAll(PROCEDURE)].find(({ index }) => sectionAt(index).kind === "diagnosis");
  return first && !first[1] && !/\bpT ?[1-4]/.test(text) ? "biopsy" : "resection";
}
