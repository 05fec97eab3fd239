import { endOfName, isLikelyName } from "../names.ts";
import type { ParsedNote } from "../note.ts";
import type { RuleMatch } from "../recogniser.ts";
import { isClinicalTerm } from "../terms.ts";
import { PARTICLES } from "../vocabulary/english.ts";
import { isNoWord } from "../word-types.ts";

const LOWEST_SCORE = 0.8;

function tellingWords(note: ParsedNote, { start, end, label }: RuleMatch): string[] {
  const words = note.between(note.indexAt(start), note.indexAt(end - 1)).filter(({ role }) => role !== "function");
  const telling = words.filter(
    (word) => (label === "NAME" ? isLikelyName(word) : isNoWord(word)) && word.key.length > 2,
  );
  const keys = telling.map(({ key }) => key).filter((key) => !PARTICLES.has(key));
  return label === "FACILITY" && words.length > 2 ? [...keys, words.map(({ key }) => key[0]).join("")] : keys;
}

/** The words of a name that was found, wherever else they stand, and the initials of a facility that was found. */
export function* repeats(note: ParsedNote, found: readonly RuleMatch[]): Generator<RuleMatch> {
  const names = found.filter(({ label, score }) => score >= LOWEST_SCORE && (label === "NAME" || label === "FACILITY"));
  const labels = new Map(names.flatMap((match) => tellingWords(note, match).map((key) => [key, match.label])));
  for (let index = 0; labels.size && index < note.words.length; index++) {
    const word = note.words[index];
    const label = labels.get(word.key);
    if (!label || !(isNoWord(word) || (word.shape === "title" && label === "NAME" && !note.isHeading(index)))) continue;
    if (isClinicalTerm(note.before(word.start), word.text, note.after(word.end))) continue;
    yield { ...note.extent(index, label === "NAME" ? endOfName(note, index) : index), label, score: 0.68 };
  }
}
