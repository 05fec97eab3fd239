import { type Family, tokenChannel } from "../family.ts";

export function affixesOf(word: string): string[] {
  const affixes: string[] = [];
  // A character beyond U+FFFF takes two code units.
  const isWide = (at: number): boolean => (word.codePointAt(at) ?? 0) > 0xffff;
  for (let length = 1, end = 0, start = word.length; length <= 3 && end < word.length; length++) {
    end += isWide(end) ? 2 : 1;
    start -= isWide(start - 2) ? 2 : 1;
    affixes.push(`prefix=${word.slice(0, end)}`, `suffix=${word.slice(start)}`);
  }
  return affixes;
}

export const affixes: Family = {
  name: "Prefix and suffix",
  summary: "The token's first and last one, two and three characters",
  options: ["equalWindows"],
  channels: (context) => [tokenChannel("PS", context, affixesOf)],
};
