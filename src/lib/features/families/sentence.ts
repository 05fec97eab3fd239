import type { Sentence } from "../../text/sentences.ts";
import { type Family, tokenChannel } from "../family.ts";

/** The most tokens in each class of length but the last. */
const LENGTH_CLASSES = [2, 5, 10, 20, 40];
const ENUMERATOR = /^(?:\(?(?:\d{1,2}|\p{L})[.)]|[-*•])\s/u;

/** The sentence's attributes, joined by spaces. */
function patternOf(text: string, tokens: Sentence): string {
  const { start } = tokens[0];
  const { end } = tokens[tokens.length - 1];
  const most = LENGTH_CLASSES.find((length) => tokens.length <= length);
  return [
    most ? `upTo${most}` : "long",
    ...(ENUMERATOR.test(text.slice(start, start + 6)) ? ["enumerated"] : []),
    ...(text[end - 1] === ":" ? ["endsInColon"] : []),
  ].join(" ");
}

export const sentence: Family = {
  name: "Sentence pattern",
  summary: "The sentence's length, and whether it opens with an enumerator or ends in a colon",
  options: ["equalWindows"],
  channels(context) {
    const layer = context.text.sentenceLayer((text, sentences) => sentences.map((tokens) => patternOf(text, tokens)));
    return [tokenChannel("SP", context, (pattern) => pattern.split(" "), layer)];
  },
};
