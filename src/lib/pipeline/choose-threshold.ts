import { distinct } from "../core/collections.ts";
import { InputError } from "../core/errors.ts";
import { type Cluster, recallBound } from "../stats/recall-bounds.ts";
import type { RecallTarget } from "./card.ts";
import { FALLBACK_THRESHOLD } from "./threshold.ts";
import type { TokenScores } from "./token-scores.ts";

/** The share of the other words that may go for a recall that was not asked for, or that cannot be shown. */
const MOST_WORDS_LOST = 0.05;
/** So high a threshold costs few words, and helps where new notes are less alike than the held-out ones. */
const HIGHEST_UNASKED = 0.1;
/** The largest sample that is thought of, as a multiple of the one at hand. */
const MOST_TIMES = 1e4;

export function checkRecall(recall: number): void {
  if (recall > 0 && recall <= 1) return;
  throw new InputError(`A recall cannot be ${recall}.`, "Give a share above 0 and at most 1, such as 0.99.");
}

/**
 * The highest threshold at which a 95% lower bound reaches the recall. The bound is for as many new patients, since
 * any check of it is a sample too, and so it holds for the true recall as well.
 */
export function chooseThreshold(
  { identifying, others, unit }: TokenScores,
  recall: number,
  isUnasked = false,
): { threshold: number; target: RecallTarget } {
  const units = identifying.filter(({ length }) => length);
  if (!units.length) {
    throw new InputError("The development documents hold no entities.", "Give documents with annotated identifiers.");
  }
  const clustersAt = (threshold: number): Cluster[] =>
    units.map((own) => ({ tokens: own.length, missed: own.filter((score) => score < threshold).length }));
  const boundAt = (threshold: number, times = 1): number =>
    recallBound(clustersAt(threshold), 0.95, { spread: 2, times });
  const scores = units.flat().sort((a, b) => a - b);
  const candidates = distinct([...scores.filter((score) => score > 0).map(roundedDown), 1]);
  const affordable = roundedDown(
    Float64Array.from(others)
      .sort()
      .at(-Math.ceil(MOST_WORDS_LOST * others.length)) ?? 0,
  );

  const supported = lastWhere(candidates, (threshold) => boundAt(threshold) >= recall);
  // The margin keeps 0.9 of 10 tokens from rounding up to all ten.
  const observed = roundedDown(scores[scores.length - Math.ceil(recall * scores.length - 1e-9)]) || 1;
  const wanted = supported ?? Math.min(FALLBACK_THRESHOLD, observed, Math.max(candidates[0], affordable));
  const lowest = Math.min(affordable, FALLBACK_THRESHOLD);
  const threshold = isUnasked ? Math.min(Math.max(wanted, lowest), HIGHEST_UNASKED) : wanted;

  let times = 1;
  while (times < MOST_TIMES && boundAt(candidates[0], times) < recall) times *= 1.1;
  const target = {
    ...{ recall, unit, units: units.length, lowerBound: fourPlaces(boundAt(threshold)) },
    wordsLost: fourPlaces(others.filter((score) => score >= threshold).length / (others.length || 1)),
    ...(boundAt(threshold) < recall && { shortfall: supported ? "words" : times < MOST_TIMES ? "size" : "model" }),
    ...(!supported && times < MOST_TIMES && { unitsNeeded: Number((times * units.length + 0.5).toPrecision(2)) }),
  } as RecallTarget;
  return { threshold, target };
}

const fourPlaces = (share: number): number => Math.floor(share * 1e4) / 1e4;

/** By bisection, for a test that holds up to some point. */
function lastWhere(values: readonly number[], holds: (value: number) => boolean): number | undefined {
  let [low, high] = [0, values.length];
  while (low < high) {
    const middle = (low + high) >> 1;
    if (holds(values[middle])) low = middle + 1;
    else high = middle;
  }
  return values[low - 1];
}

/** To three figures, so that the threshold that is printed is the one that was measured. */
function roundedDown(value: number): number {
  const [digits, exponent] = Math.min(value, 1).toExponential().split("e");
  return Number(`${digits.slice(0, 4)}e${exponent}`);
}
