// What a comparison of systems says, in the same words on the page and on the command line.
import { distinct } from "../../core/collections.ts";
import { counted, decimal, listed } from "../../core/wording.ts";
import { FEWEST_UNITS, type PairComparison, SIGNIFICANCE, type SystemComparison } from "../../scoring/comparison.ts";
import { notesOf } from "../../studies/study.ts";

export function pText(p: number): string {
  return p < 0.0001 ? "< 0.0001" : decimal(p, 4);
}

/** Whom the system with the highest F1 is shown to be ahead of, and whom not. */
export function comparisonVerdict({ comparisons, units }: SystemComparison): string {
  const sample = counted(units.count, units.kind);
  if (!units.enough)
    return `With only ${sample}, the test and the intervals cannot be trusted, so no winner is named. That takes ${FEWEST_UNITS}.`;
  const isBehind = (name: string): boolean =>
    comparisons.some(({ a, b, difference }) => difference && name === (difference > 0 ? b : a));
  const best = distinct(comparisons.flatMap(({ a, b }) => [a, b])).find((name) => !isBehind(name));
  const own = comparisons.filter(({ a, b }) => a === best || b === best);
  const others = (pairs: PairComparison[]): string[] => pairs.map(({ a, b }) => (a === best ? b : a));
  const [beaten, close] = [others(own.filter(({ ahead }) => ahead)), others(own.filter(({ ahead }) => !ahead))];
  return notesOf(
    beaten.length && `On ${sample}, ${best} is ahead of ${listed(beaten)} (p < ${SIGNIFICANCE}).`,
    close.length && `These ${sample} do not tell ${best} from ${listed(close, "or")}.`,
  ).join(" ");
}

export function comparisonMethod({ comparisons: { length }, units: { kind } }: SystemComparison): string {
  return notesOf(
    `p is from a permutation test that swaps two systems' outputs ${kind} by ${kind}.`,
    length > 1 && `It has Holm's correction for ${length} pairs, which the intervals do not.`,
    kind === "document" && "No patients are named: if one has several documents, p may be too small.",
  ).join(" ");
}
