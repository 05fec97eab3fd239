// A receptor's status from a number, by the ASCO/CAP guidelines.
import type { Status } from "./normalise.ts";

export interface Score {
  /** Undefined where the number does not settle it, as "under 10%" does not. */
  status?: Status;
  start: number;
  end: number;
}

type Scale = [pattern: RegExp, status: (match: RegExpExecArray) => Status | undefined];

const from = (value: string, least: number): Status => (Number(value) >= least ? "positive" : "negative");

const HORMONE: Scale[] = [
  [
    /(<|less than|under|below|fewer than)? *(?<![\d.])(\d{1,3}(?:\.\d)?)(?: *- *\d+)? *%/i,
    ([, under, percent]) => (under ? (Number(percent) <= 1 ? "negative" : undefined) : from(percent, 1)),
  ],
  [/allred(?: +score)?[ :=]*(?:of +)?([0-8])\b(?! *\+)/i, ([, score]) => from(score, 3)],
  [/h[- ]*score[ :=]*(?:of +)?(\d{1,3})\b/i, ([, score]) => from(score, 1)],
];

const HER2: Scale[] = [
  [
    /(?<![\d.+/])(?:([1-3]) ?\+|(?<=(?:^|[:(\n]|score|\bis|\bwas|ihc)[ :=]*(?:of +)?)(?:\+?([0-3])|(zero))(?![\d%/a-z+]|[.,)]\d| *%))/i,
    ([, plus, bare]) => (["negative", "negative", "equivocal", "positive"] as const)[Number(plus ?? bare ?? 0)],
  ],
];

/** Between 1.8 and 2.2 the guidelines have changed, and the copy number counts too. */
const ISH: Scale[] = [
  [
    /ratio[ :=]*(?:(?:of|is|was) +)?(\d\d?\.\d+)/i,
    ([, ratio]) => (Number(ratio) < 1.8 ? "negative" : Number(ratio) > 2.2 ? "positive" : undefined),
  ],
];

const SCALES = { er: HORMONE, pr: HORMONE, hormone: HORMONE, her2: [...HER2, ...ISH], ish: ISH };

/** What a result can be of. "hormone" is both ER and PR, and "ish" is HER2's gene. */
export type Test = keyof typeof SCALES;

/** The first score in the words that follow a test's name. */
export function scoreIn(test: Test, words: string): Score | undefined {
  const scores = SCALES[test].flatMap(([pattern, statusOf]) => {
    const match = pattern.exec(words);
    return match ? { status: statusOf(match), start: match.index, end: match.index + match[0].length } : [];
  });
  return scores.sort((a, b) => a.start - b.start)[0];
}
