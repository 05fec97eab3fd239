import { franc } from "franc-min";
import { counted, thousands } from "../../core/wording.ts";
import type { Segmentable } from "../../text/sentences.ts";
import type { ProgressListener } from "../progress.ts";
import type { WordKnowledge } from "../tagger.ts";

const SAMPLE = 1500;
/** Fewer words tell too little. */
const FEWEST_WORDS = 8;
/** Above this share of ordinary English words, a text is English whatever its trigrams say. */
const ENGLISH_SHARE = 0.5;

/** Trigrams alone take terse notes for Dutch or French, and a word list alone takes a list of names for foreign. */
function isForeign(text: string, { isOrdinary }: WordKnowledge): boolean {
  const start = Math.max(0, (text.length - SAMPLE) >> 1);
  const sample = text.slice(start, start + SAMPLE);
  const all = sample.match(/[\p{sc=Han}\p{sc=Hira}\p{sc=Kana}]|\p{L}[\p{L}\p{M}]{2,}/gu) ?? [];
  // Capitalised words are mostly names, which are of any language.
  const words = all.filter((word) => !/^\p{Lu}\p{Ll}/u.test(word));
  if (
    words.length < FEWEST_WORDS ||
    words.filter((word) => /^[a-z]+$/i.test(word) && isOrdinary(word)).length > ENGLISH_SHARE * words.length
  )
    return false;
  return !["eng", "und"].includes(franc(sample));
}

export function warnOfLanguage(
  documents: readonly Segmentable[],
  words: WordKnowledge,
  onProgress: ProgressListener,
): void {
  const { length } = documents.filter(({ text }) => isForeign(text, words));
  if (!length) return;
  const which = documents.length > 1 ? `${thousands(length)} of ${counted(documents.length, "text")}` : "This text";
  const fault = `${which} ${length > 1 ? "do" : "does"} not seem to be in English, for which the default de-identifier is made.`;
  const message = `${fault} It will miss more there, and remove other words. Train a model on notes in that language.`;
  onProgress({ warning: { code: "not-english", message } });
}
