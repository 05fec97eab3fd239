import { endOfName, isLikelyName } from "../names.ts";
import type { RuleMatch } from "../recogniser.ts";
import { isClinicalTerm } from "../terms.ts";
import { PARTICLES } from "../vocabulary/english.ts";
import { isNoWord, type ParsedNote } from "../words.ts";

const LOWEST_SCORE = 0.75;

/** The words of a name that was found, wherever else they stand, and the initials of a facility that was found. */
export function* repeats(note: ParsedNote, found: readonly RuleMatch[]): Generator<RuleMatch> {
  const labels = new Map<string, RuleMatch["label"]>();
  for (const { start, end, label, score } of found) {
    if (score < LOWEST_SCORE || (label !== "NAME" && label !== "FACILITY")) continue;
    const words = note.words
      .slice(note.indexAt(start), note.indexAt(end - 1) + 1)
      .filter(({ role, key }) => role !== "function" && key.length > 1 && !PARTICLES.has(key));
    for (const word of words)
      if (isNoWord(word) || (label === "NAME" && isLikelyName(word))) labels.set(word.key, label);
    if (label === "FACILITY" && words.length > 2) labels.set(words.map(({ key }) => key[0]).join(""), label);
  }
  if (!labels.size) return;
  for (const [index, word] of note.words.entries()) {
    const label = labels.get(word.key);
    if (!label || !(isNoWord(word) || (word.shape === "title" && label === "NAME" && !note.isHeading(index)))) continue;
    if (isClinicalTerm(note.before(word.start), word.text, note.after(word.end))) continue;
    yield { ...note.extent(index, label === "NAME" ? endOfName(note, index) : index), label, score: 0.68 };
  }
}
