// A receptor's status from a number, by the ASCO/CAP guidelines.
import type { ReceptorStatus } from "./normalise.ts";

export interface ScoredResult {
  status: ReceptorStatus;
  start: number;
  end: number;
  isOfGene: boolean;
}

/** A status is undefined where the number does not settle it, as "under 10%" does not. */
type Scale = [pattern: RegExp, status: (match: RegExpExecArray) => ReceptorStatus | undefined];

const from = (value: string, least: number): ReceptorStatus => (Number(value) >= least ? "positive" : "negative");

const HORMONE: Scale[] = [
  [
    // OCR often reads the per cent sign as Z or 8.
    /(?:(<|less +than|under|below|fewer +than) *|> ?=? *)?(?<![\d.])(\d{1,3}?(?:\.\d)?)(?: *- *\d+)?(?: *%|[Z8](?= +nuclear))/i,
    ([, under, percent]) => (under ? (Number(percent) <= 1 ? "negative" : undefined) : from(percent, 1)),
  ],
  [/allred(?: +score)?[ :=]*(?:of +)?([0-8])\b(?! *\+)/i, ([, score]) => from(score, 3)],
  [/\bh[- ]*score[ :=]*(?:of +)?(\d{1,3})\b/i, ([, score]) => from(score, 1)],
];

const PROTEIN: Scale = [
  /(?<![\d.+/])(?:([1-3]) ?\+|(?<=(?:^|[:(]|score|\bis|\bwas|ihc)[ :=]*(?:of +)?)(?:0|zero|(?<=score[ :=]*(?:of +)?|\+)([1-3]))(?![\d%/a-z+]|[.,)]\d| *%))/i,
  ([, plus, bare]) => (["negative", "negative", "equivocal", "positive"] as const)[Number(plus ?? bare ?? 0)],
];

/** Between 1.8 and 2.2 the guidelines have changed, and the copy number counts too. */
const GENE: Scale = [
  /(?:ratio[ :=]*(?:(?:of|is|was) +)?|determined +to +be +)(\d\d?\.\d+)/i,
  ([, ratio]) => (Number(ratio) < 1.8 ? "negative" : Number(ratio) > 2.2 ? "positive" : undefined),
];

const SCALES = { er: HORMONE, pr: HORMONE, hormone: HORMONE, her2: [PROTEIN, GENE], ish: [GENE] };

/** What a result can be of. "hormone" is both ER and PR, and "ish" is HER2's gene. */
export type ReceptorTest = keyof typeof SCALES;

/** The first score in the words that follow a test's name. */
export function scoreIn(test: ReceptorTest, words: string): ScoredResult | undefined {
  const [first] = SCALES[test]
    .flatMap((scale) => {
      const match = scale[0].exec(words);
      return match ? { scale, match } : [];
    })
    .sort((a, b) => a.match.index - b.match.index);
  const status = first?.scale[1](first.match);
  const start = first?.match.index;
  return status && { status, start, end: start + first.match[0].length, isOfGene: first.scale === GENE };
}
