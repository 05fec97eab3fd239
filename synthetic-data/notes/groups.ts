import { list } from "../radiology/vocabulary/list.ts";
import { CLINICAL_WORDS } from "./vocabulary/clinical-words.ts";
import { CUES } from "./vocabulary/cues.ts";
import { DRUGS } from "./vocabulary/drugs.ts";
import { EPONYMS } from "./vocabulary/eponyms.ts";
import { MEDICINE } from "./vocabulary/medicine.ts";
import { PHRASES } from "./vocabulary/phrases.ts";
import { REGIONS } from "./words.ts";

const wordsIn = (...templates: string[]): string[] =>
  templates
    .join(" ")
    .replace(/\{.*?\}/g, " ")
    .match(/\p{L}{2,}/gu) ?? [];

/** The words of the templates that tell of no group by themselves: an eponym may also be a patient's name. */
export const VOCABULARY = wordsIn(...Object.values({ ...MEDICINE, ...EPONYMS }));

/** Sets of words that the notes use alike. A word that is in several belongs to the last. */
export const WORD_GROUPS: [group: string, words: string[]][] = [
  [
    "clinical",
    wordsIn(CLINICAL_WORDS, MEDICINE.organ, MEDICINE.histology, MEDICINE.jargon, MEDICINE.shorthand, MEDICINE.analyte),
  ],
  ["drug", wordsIn(DRUGS.brand)],
  ...Object.entries(REGIONS),
  ...Object.entries(CUES).map(([group, words]): [string, string[]] => [group, list(words)]),
  ...list(PHRASES.joint).map((word): [string, string[]] => [word, [word]]),
];
