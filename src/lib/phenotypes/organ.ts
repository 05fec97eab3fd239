// The table is of breast cancer, and a lung cancer has a side, a size and a stage too.
import type { TaggedNote } from "./note.ts";

const BREAST = /\bbreasts?\b|mastectom|lumpectom|\bmammae\b|(?<!internal +)\bmammary|\bnipple/gi;
const BREAST_CANCER =
  /\bbreast +(?:cancer|carcinoma|ca\b|primary|tumou?r)|(?:cancer|carcinoma) +(?:of|in) +(?:\w+ +){0,2}breast|mastectom|lumpectom|mammary +carcinoma/gi;
/** Other organs have these too. */
const LIKE_BREAST =
  /\b(?:duct(?:al)?|lobular) +(?:adeno)?carcinoma|\b(?:idc|ilc|dcis|tnbc|nottingham|her-?2|er ?[/+-]|er +(?:and|pos|neg)|o?estrogen +receptor|triple[ -]negative)/gi;
const ORGAN =
  "lung|pulmonary|pleura|colon|colorectal|rect(?:um|al)|prostat|pancrea|ovar(?:y|ies|ian)|uter(?:us|ine)|endometri|cervi(?:x|cal)" +
  "|kidney|renal|bladder|thyroid|stomach|gastric|esophag|liver|hepat|bil(?:e|iary)|brain|testi[sc]|laryn|tongue|salivary|parotid" +
  "|adrenal|thym(?:us|oma)|melanoma|lymphoma|sarcoma";
const OTHER_ORGAN = new RegExp(String.raw`\b(?:${ORGAN})`, "gi");
export const OTHER_CANCER = new RegExp(
  String.raw`\b(?:${ORGAN})\w* +(?:\w+ +)?(?:cancer|\w*carcinoma)|(?:cancer|carcinoma) +of +the +(?:\w+ +)?(?:${ORGAN})|melanoma|lymphoma`,
  "i",
);

/** Words of the breast, in any context. */
export function breastCues(note: TaggedNote): { start: number; end: number }[] {
  return note.matches(note.kind === "clinic" ? BREAST_CANCER : BREAST);
}

/**
 * `cues` counts those of `breastCues` that are the patient's own. A report on an ovary may name an earlier breast
 * cancer, and one on a breast may include the ovaries, so a report goes by how often each is named.
 */
export function organOf(note: TaggedNote, cues: number): "breast" | "other" | undefined {
  const others = note.kind === "clinic" ? Number(OTHER_CANCER.test(note.text)) : note.matches(OTHER_ORGAN).length;
  if (cues && 2 * cues >= others) return "breast";
  if (others) return "other";
  return note.matches(LIKE_BREAST).length ? "breast" : undefined;
}
