import { groupBy, range } from "../core/collections.ts";
import { sum } from "../core/math.ts";
import type { Document } from "../corpus/corpus.ts";
import { difference } from "../stats/bootstrap.ts";
import { holm } from "../stats/holm.ts";
import { type Fraction, pairedPermutationTest } from "../stats/permutation.ts";
import { distinctSpans } from "../text/entities.ts";
import type { Span } from "../text/spans.ts";
import { FN, FP, microScores, TP } from "./counts.ts";
import { intervalOf, type ScoreOptions, strictRule } from "./report.ts";
import { documentBootstrap, ResampledCounts, unitsOf } from "./resampled.ts";

/** With fewer units, a 95% interval can miss the true difference over one time in ten: `npm run bench -- comparison`. */
export const FEWEST_UNITS = 30;
export const SIGNIFICANCE = 0.05;

export interface SystemOutput {
  name: string;
  /** For each gold document. */
  spans: Span[][];
}

export interface PairComparison {
  a: string;
  b: string;
  /** The strict micro F1 of `a` less that of `b`. */
  difference: number | null;
  interval: [number, number] | null;
  /** After Holm's correction for the number of pairs. */
  p: number;
  uncorrectedP: number;
  /** Whether the test counted every swap, or drew some. */
  exact: boolean;
  /** The better system, if p is under the level and there are enough units. */
  ahead: string | null;
}

export interface SystemComparison {
  comparisons: PairComparison[];
  /** What was resampled and swapped. Those without a gold or predicted entity say nothing, and are not counted. */
  units: { kind: "patient" | "document"; count: number; enough: boolean };
}

export function pairsOf<T>(items: readonly T[]): [T, T][] {
  return items.flatMap((first, i) => items.slice(i + 1).map((second): [T, T] => [first, second]));
}

/** Each pair's difference in strict micro F1, with a paired bootstrap interval and a paired permutation test. */
export function compareSystems(
  gold: readonly Document[],
  systems: readonly SystemOutput[],
  options: ScoreOptions = {},
): SystemComparison {
  const { seed = 1 } = options;
  const bootstrap = documentBootstrap(gold, seed);
  const [rows, unitOf] = [range(gold.length), unitsOf(gold)];
  const units = [...groupBy(rows, (row) => unitOf[row]).values()];
  const truth = gold.map(({ spans }) => distinctSpans(spans));
  const scored = systems.map(({ name, spans }) => {
    const counts = new Int32Array(gold.length * 3);
    for (const row of rows) {
      const { tp, fp, fn } = microScores([truth[row]], [distinctSpans(spans[row])], strictRule(options));
      counts.set([tp, fp, fn], row * 3);
    }
    const fractions = units.map((own): Fraction => {
      const [tp, fp, fn] = [TP, FP, FN].map((cell) => sum(own.map((row) => counts[row * 3 + cell])));
      return [2 * tp, 2 * tp + fp + fn];
    });
    return { name, fractions, f1: new ResampledCounts(bootstrap, rows, counts, 1).micro() };
  });
  const count = units.filter((_, unit) => scored.some(({ fractions }) => fractions[unit][1])).length;
  const enough = count >= FEWEST_UNITS;
  const pairs = pairsOf(scored);
  const tests = pairs.map(([a, b]) => pairedPermutationTest(a.fractions, b.fractions, seed));
  const corrected = holm(tests.map(({ p }) => p));
  const comparisons = pairs.map(([a, b], i): PairComparison => {
    const estimate = bootstrap.estimate(difference(a.f1, b.f1));
    const better = (estimate.value ?? 0) > 0 ? a : b;
    return {
      a: a.name,
      b: b.name,
      difference: estimate.value,
      interval: intervalOf(estimate),
      p: corrected[i],
      uncorrectedP: tests[i].p,
      exact: tests[i].exact,
      ahead: enough && corrected[i] < SIGNIFICANCE ? better.name : null,
    };
  });
  const kind = gold.some(({ patient }) => patient !== undefined) ? "patient" : "document";
  return { comparisons, units: { kind, count, enough } };
}
