import type { Split } from "./corpus.ts";

const SPLIT_WORDS: [Split, RegExp][] = [
  ["train", /^train(?:ing)?(?:set|data)?$/i],
  ["dev", /^(?:(?:dev|devel|develop|development|val|valid|validate|validation)(?:set|data)?|testa)$/i],
  ["test", /^(?:test(?:ing)?(?:set|data)?|testb)$/i],
];

function wordsOf(name: string): string[] {
  // An acronym runs into the next word in both "NCBItrainset" and "CDRTestSet".
  return name.split(/\P{L}+|(?<=\p{Ll})(?=\p{Lu})/u).flatMap((word) => {
    const [, capitals, rest] = /^(\p{Lu}{3,})(\p{Ll}+)$/u.exec(word) ?? [];
    return rest ? [word, rest, capitals.slice(-1) + rest] : [word];
  });
}

export function splitsIn(name: string): Split[] {
  const words = wordsOf(name);
  return SPLIT_WORDS.filter(([, pattern]) => words.some((word) => pattern.test(word))).map(([split]) => split);
}

/** The split that a name speaks of, when it speaks of just one. */
export function splitNamed(name: string): Split | undefined {
  const splits = splitsIn(name);
  return splits.length === 1 ? splits[0] : undefined;
}
