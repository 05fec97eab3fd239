import type { Random } from "../../src/lib/core/random.ts";
import { rewrite } from "../markup.ts";
import { sentenceCase } from "../mess.ts";
import type { Encounter } from "./cohort.ts";

type Glossary = readonly (readonly [usual: RegExp, house: string])[];

/** A's clinicians type their notes, and abbreviate. */
const TYPED: Glossary = [
  [/(?<!natural )\bhistory of\b/g, "hx of"],
  [/\bbiopsy\b(?! it)/g, "bx"],
  [/\bchemotherapy\b/g, "chemo"],
  [/\bmammogram\b/g, "mammo"],
  [/\bradiation(?= to| after)/g, "XRT"],
  [/\bfollow-up\b/g, "f/u"],
  [/\bwith(?= )/g, "w/"],
  [/\btwice daily\b/g, "BID"],
  [/\bthree times daily\b/g, "TID"],
  [/\bas needed\b/g, "PRN"],
  [/\bat bedtime\b/g, "QHS"],
  [/\byears\b/g, "yrs"],
  [/\blymph nodes\b/g, "LNs"],
];

/** B's dictate, and their transcription service spells things out and avoids pronouns. */
const DICTATED: Glossary = [
  [/\bmg\b/g, "milligrams"],
  [/\bhad been\b/g, "was"],
  [/\bmcg\b/g, "micrograms"],
  [/\bdaily\b(?! activities)/g, "each day"],
  [/\bshowed\b/g, "disclosed"],
  [/\bultrasound(?![- ]guided)\b/g, "ultrasonography"],
];

/** B's pathologists have their own words too. */
const BENCH: Glossary = [
  [/"/g, ""],
  [/\blobulated fat\b/g, "mature adipose"],
  [/\bfibrous tissue\b/g, "fibrous stroma"],
  [/\btissue is embedded\b/g, "material is embedded"],
  [/\bcores\b/g, "biopsies"],
  [/\bof fibrofatty tissue\b/g, "of fibroadipose parenchyma"],
  [/\bbreast tissue\b/g, "breast parenchyma"],
  [/\bThe tissue was\b/g, "The material was"],
  [/\bshowed\b/g, "disclosed"],
];

/** Puts a noun in place of the first pronoun. */
function named(marked: string, noun: string): string {
  if (marked.includes("patient") || marked.includes(noun)) return marked;
  return sentenceCase(marked.replace(/^Her\b|\b[Ss]he\b/, (pronoun) => (pronoun === "Her" ? `${noun}'s` : noun)));
}

/** Rewords a passage, outside its entities, in a site's own terms. `shift` runs from 0 (A) through 1 (B) to 2. */
export function inHouseStyle(
  random: Random,
  marked: string,
  { type, patient: { person } }: Encounter,
  shift: number,
): string {
  const atB = random.chance(0.9 * shift);
  if (!atB && !random.chance(0.4 * (1 - shift))) return marked;
  const noun = atB ? (random.chance(0.55) ? `Ms. ${person.last}` : "the patient") : person.first;
  const glossary = type === "note" ? (atB ? DICTATED : TYPED) : atB ? BENCH : [];
  return rewrite(
    named(marked, noun),
    (text) => glossary.reduce((result, [usual, house]) => result.replace(usual, house), text),
    String,
  );
}
