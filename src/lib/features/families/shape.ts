import { type Family, type FeatureOptions, tokenChannel } from "../family.ts";
import { stemOf } from "../stem.ts";

/** "Voss-12" has the shape "Aaaa-00". */
export function shapeOf(word: string): string {
  if (/^[a-z]+$/.test(word)) return "a".repeat(word.length);
  return word
    .replace(/\p{M}/gu, "")
    .replace(/[\p{Ll}\p{Lm}]/gu, "a")
    .replace(/[\p{Lu}\p{Lt}]/gu, "A")
    .replace(/\p{Lo}/gu, "x")
    .replace(/\p{Nd}/gu, "0");
}

function attributesOf(word: string, options: FeatureOptions): string[] {
  const full = shapeOf(word);
  const shapes = [`shape=${full}`, `runs=${full.replace(/(.)\1+/gu, "$1")}`];
  if (!options.shapeWithWord) return shapes;
  return [
    ...shapes,
    `word=${word}`,
    `lower=${word.toLowerCase()}`,
    `stem=${stemOf(word, options)}`,
    `zeroed=${word.replace(/\p{Nd}/gu, "0")}`,
  ];
}

export const shape: Family = {
  name: "Word shape",
  summary: "The token's pattern of capitals, small letters and digits; by default also the word itself",
  options: ["stem", "shapeWithWord", "equalWindows"],
  channels: (context) => [tokenChannel("WS", context, (word) => attributesOf(word, context.options))],
};
