import type { ParsedNote } from "../note.ts";
import type { RuleMatch } from "../recogniser.ts";

/** Short runs of Greek letters are symbols, as in "αβ T cells". */
const OTHER_SCRIPT = /^(?:\p{sc=Greek}{4,}|[^\p{sc=Latin}\p{sc=Greek}\p{sc=Common}]{2,})$/u;

/** In an English text, a word in another script is nearly always a name. */
export function* otherScripts(note: ParsedNote): Generator<RuleMatch> {
  const isOther = (index: number): boolean =>
    note.at(index).role === "unknown" && OTHER_SCRIPT.test(note.at(index).text);
  for (let first = 0; first < note.words.length; first++) {
    if (!isOther(first)) continue;
    let last = first;
    while (note.at(last + 1).gap === " " && isOther(last + 1)) last++;
    yield { ...note.extent(first, last), label: "NAME", score: 0.6 };
    first = last;
  }
}
