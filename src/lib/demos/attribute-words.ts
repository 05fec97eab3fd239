// A CRF's attributes, such as "NG2[-2]=dr .", as phrases that a newcomer can read.
import { range } from "../core/collections.ts";
import type { FamilyCode } from "../features/families.ts";
import type { Lexicons } from "../features/lexicons/lexicons.ts";
import type { Extent } from "../text/spans.ts";

/** The token that has the attribute, in its sentence. */
export interface TokenInContext {
  text: string;
  tokens: Extent[];
  at: number;
  lexicons: Required<Pick<Lexicons, "brown" | "clusters">>;
}

interface FamilyWording {
  /** What the family is, in a few words. */
  gloss: string;
  /** `offsets` are those of the tokens that the attribute looks at. */
  phrase(value: string, offsets: number[], context: TokenInContext): string;
}

const PLACES: Record<string, string> = {
  "-2": "the second word before is",
  "-1": "the word before is",
  "0": "the word is",
  "1": "the word after is",
  "2": "the second word after is",
  "-2,-1": "the two words before are",
  "-1,0": "it and the word before are",
  "0,1": "it and the word after are",
  "1,2": "the two words after are",
  "2,3": "the second and third words after are",
  "-2,-1,0": "it and the two words before are",
  "-1,0,1": "it and its neighbours are",
  "0,1,2": "it and the two words after are",
  "-1,1": "its neighbours are",
};

const SPELLINGS: Record<string, string> = {
  prefix: "it begins with",
  suffix: "it ends in",
  shape: "its shape is",
  runs: "its shape, in short, is",
  word: "it is written",
  lower: "in small letters it is",
  stem: "its stem is",
  zeroed: "with digits as 0 it is",
};

const SENTENCES: Record<string, string> = {
  long: "is long",
  enumerated: "is an item of a list",
  endsInColon: "ends in a colon",
};

const quote = (text: string): string => `“${text}”`;

function spelling(value: string): string {
  const cut = value.indexOf("=");
  return `${SPELLINGS[value.slice(0, cut)]} ${quote(value.slice(cut + 1))}`;
}

function wordsAt(_: string, offsets: number[], { text, tokens, at }: TokenInContext): string {
  const seen = offsets.flatMap((offset) => tokens[at + offset] ?? []);
  const runs =
    offsets.join() === "-1,1" ? seen : seen.slice(0, 1).map(({ start }) => ({ start, end: seen[seen.length - 1].end }));
  const parts = runs.map(({ start, end }) => quote(text.slice(start, end)));
  const before = tokens[at + offsets[0] - 1];
  if (offsets.join() === "-1" && parts[0] === quote("."))
    parts[0] = `the dot of ${quote(text.slice(before.start, seen[0].end))}`;
  if (at + offsets[0] < 0) parts.unshift("the sentence’s start");
  if (at + offsets[offsets.length - 1] >= tokens.length) parts.push("the sentence’s end");
  return `${PLACES[offsets.join()]} ${parts.join(" and ")}`;
}

/** A group goes by its commonest word, which a lexicon lists first. */
function groupsAt(value: string, offsets: number[], context: TokenInContext): string {
  const [place, groups] = [PLACES[offsets.join()], value.split(" ")];
  if (groups.length > 1)
    return `${place} in groups ${groups.map((group) => (/^\d/.test(group) ? group : "none")).join(", ")}`;
  if (!value) return wordsAt(value, offsets, context);
  if (value === "unknown") return `${place} too rare to have a group`;
  const { words, clusters } = context.lexicons.clusters;
  return `${place} grouped with ${quote(words[clusters.indexOf(Number(value))])}`;
}

function branch(path: string, _: number[], { lexicons }: TokenInContext): string {
  const { words, clusters, paths } = lexicons.brown;
  const commonest = words[clusters.findIndex((cluster) => paths[cluster].startsWith(path))];
  return `it is on branch ${path}, with ${quote(commonest)}`;
}

/** The paper's ten, from the plainest to those that are learned from unlabelled text. */
export const FAMILY_WORDINGS = {
  NG: { gloss: "the word and its neighbours", phrase: wordsAt },
  WS: { gloss: "the word, its capitals and digits", phrase: spelling },
  PS: { gloss: "its first and last letters", phrase: spelling },
  WRE: {
    gloss: "patterns that it fits",
    phrase: (name) => `it fits the pattern ${quote(name.replace(/[A-Z]/g, (letter) => ` ${letter.toLowerCase()}`))}`,
  },
  S: { gloss: "the heading above it", phrase: (name) => `it stands under ${quote(name)}` },
  SP: {
    gloss: "its sentence’s form",
    phrase: (name) => `the sentence ${SENTENCES[name] ?? `has up to ${name.slice("upTo".length)} tokens`}`,
  },
  WE: { gloss: "the kinds of the word and its neighbours", phrase: groupsAt },
  BC: { gloss: "its branch of a word tree", phrase: branch },
  RI: {
    gloss: "the ten words most like it",
    phrase: (value) => value.replace(/^(\d+)=(.*)$/, "“$2” is no. $1 of the words most like it"),
  },
  DWE: {
    gloss: "its main learned traits",
    phrase: (value) =>
      `entry ${Number.parseInt(value, 10) + 1} of its vector is ${value.endsWith("+") ? "high" : "low"}`,
  },
} satisfies Partial<Record<FamilyCode, FamilyWording>>;

export function attributeInWords(attribute: string, context: TokenInContext): { family: string; phrase: string } {
  const [, family, kind, offset, value] = /^([A-Z]+)(\w*)\[(-?\d)\]=(.*)$/s.exec(attribute) ?? [];
  const offsets = kind === "around" ? [-1, 1] : range(Number(kind || 1)).map((i) => Number(offset) + i);
  const { phrase }: FamilyWording = FAMILY_WORDINGS[family as keyof typeof FAMILY_WORDINGS];
  return { family, phrase: phrase(value, offsets, context) };
}
