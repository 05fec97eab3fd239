import { range } from "../core/collections.ts";
import { Random } from "../core/random.ts";

/** The two counts that a ratio is made of, for one unit or summed over units. */
export type Fraction = readonly [numerator: number, denominator: number];

/** With up to this many units that differ, every way to swap them is counted. */
const MOST_EXACT = 16;
const RESAMPLES = 9999;
/** Random swaps are drawn for this many units at once, from a table of their sums. */
const BLOCK = 8;
/** Equal differences of ratios need not round alike. */
const TIE = 1e-14;

/**
 * The two-sided p of the difference between two ratios of sums, where chance would as soon have swapped `a[i]` and `b[i]`.
 * Random swaps count the observed arrangement as one of them, so p is never 0.
 */
export function pairedPermutationTest(
  a: readonly Fraction[],
  b: readonly Fraction[],
  seed: number,
): { p: number; exact: boolean } {
  const differing = range(a.length).filter((i) => a[i][0] !== b[i][0] || a[i][1] !== b[i][1]);
  const exact = differing.length <= MOST_EXACT;
  // For each part of the fraction, what each arrangement moves from b's total to a's. The first swaps nothing.
  const [tops, bottoms] = [0, 1].map((part) => {
    const steps = differing.map((i) => b[i][part] - a[i][part]);
    return exact ? subsetSums(steps) : randomSubsetSums(steps, seed);
  });
  const [[aTop, aBottom], [bTop, bBottom]] = [total(a), total(b)];
  const gaps = tops.map((top, i) =>
    Math.abs((aTop + top) / (aBottom + bottoms[i] || 1) - (bTop - top) / (bBottom - bottoms[i] || 1)),
  );
  return { p: gaps.filter((gap) => gap >= gaps[0] - TIE).length / gaps.length, exact };
}

function total(fractions: readonly Fraction[]): Fraction {
  return fractions.reduce(([top, bottom], each) => [top + each[0], bottom + each[1]], [0, 0]);
}

/** The bits of a position say which values its sum holds. */
function subsetSums(values: readonly number[]): Float64Array {
  const sums = new Float64Array(2 ** values.length);
  values.forEach((value, bit) => {
    for (let i = 0, size = 1 << bit; i < size; i++) sums[size + i] = sums[i] + value;
  });
  return sums;
}

/** The empty subset, and then random ones. A seed picks the same positions from any values. */
function randomSubsetSums(values: readonly number[], seed: number): Float64Array {
  const random = new Random(seed, "permutation");
  const sums = new Float64Array(RESAMPLES + 1);
  for (let start = 0; start < values.length; start += BLOCK) {
    const block = subsetSums(values.slice(start, start + BLOCK));
    for (let i = 1; i <= RESAMPLES; i++) sums[i] += block[random.uint32() & (block.length - 1)];
  }
  return sums;
}
