import { type Family, tokenChannel } from "../family.ts";

export function affixesOf(word: string): string[] {
  const characters = [...word];
  return [1, 2, 3]
    .filter((length) => length <= characters.length)
    .flatMap((length) => [
      `prefix=${characters.slice(0, length).join("")}`,
      `suffix=${characters.slice(-length).join("")}`,
    ]);
}

export const affixes: Family = {
  name: "Prefix and suffix",
  summary: "The token's first and last one, two and three characters",
  options: ["equalWindows"],
  channels: (context) => [tokenChannel("PS", context, affixesOf)],
};
