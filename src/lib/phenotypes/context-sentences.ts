// Where a scope must end. The tokeniser's sentences will not do alone: OCR puts a full stop at the end of every line,
// and they run on through lists and over a word such as "None.", which they take for an abbreviation.
import { sentencesOf } from "../text/sentences.ts";

const GAP = /[.!?]\s+|[\n\r\f\u2028\u2029]\s*/g;
const BLANK_LINE = /\n\s*\n/;
const UNFINISHED = new RegExp(
  String.raw`(?:[,:/]|\b(?:of|for|and|or|nor|the|an|her|his|with|without|by|in|to|is|are|was|were|be|had|has|not|any` +
    "|either|invasive|infiltrating|metastatic|residual|ductal|lobular|definite|dr|mrs?|vs|approx|e\\.g|i\\.e)) *$",
  "i",
);
/** "No." with one capital is an answer, or stands for a number. */
const UNFINISHED_DENIAL = /[a-z] no$|[A-Z] NO$/;
const CONTINUATION = /^(?:or|nor|of|is|are|was|were|evidence|identified|seen|for(?! (?:the|her|his)\b))\b/i;
const SMALL_WORD = /^\p{Ll}+(?![\p{L}\d])/u;
const ITEM = /^(?:[-*•]|\w{1,2}[.)]\s)/;

/**
 * The text at its own length, with "\n" after each sentence and "\n\n" after each paragraph. Other white space, and a
 * full stop within a sentence, become spaces.
 */
export function sentencePerLine(text: string): string {
  const starts = new Set(/[\n\r]/.test(text) ? sentencesOf({ text }).map(([first]) => first.start) : []);
  let start = 0;
  const lines = text.replace(GAP, (gap: string, at: number) => {
    const end = at + gap.length;
    const [before, after] = [text.slice(Math.max(0, at - 24), at), text.slice(end, end + 24)];
    const runsOn = SMALL_WORD.test(after)
      ? /\p{Lu}/u.test(text[start])
      : !/^[.!?]/.test(gap) && !starts.has(end) && !/^\p{Ll}/u.test(after);
    const endsParagraph = BLANK_LINE.test(gap);
    const continues =
      !endsParagraph &&
      !ITEM.test(after) &&
      (runsOn || UNFINISHED.test(before) || UNFINISHED_DENIAL.test(before) || CONTINUATION.test(after));
    if (continues) return " ".repeat(gap.length);
    start = end;
    return (endsParagraph ? "\n\n" : "\n").padEnd(gap.length);
  });
  return lines.replace(/[^\S\n]/g, " ").replace(/’/g, "'");
}
