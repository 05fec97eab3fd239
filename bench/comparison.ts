import { range } from "../src/lib/core/collections.ts";
import { Random } from "../src/lib/core/random.ts";
import { percent } from "../src/lib/core/wording.ts";
import { compareSystems, FEWEST_UNITS, SIGNIFICANCE } from "../src/lib/scoring/comparison.ts";
import { addCounts, scoresOf } from "../src/lib/scoring/counts.ts";
import { type Population, simulatedCounts, systemsWith } from "../test/support/systems.ts";

const TRIALS = 1000;
const SIZES = [4, 10, 15, 20, 30, 50];
const LEAST_COVERAGE = 0.9;
const POPULATIONS: Record<string, Population> = {
  "like patients": { entities: 10, skew: 0.3, errors: [0.1, 0.15], burst: 0 },
  "few entities": { entities: 2, skew: 0.5, errors: [0.1, 0.15], burst: 0.5 },
  "unlike patients, errors in bursts": { entities: 10, skew: 1, errors: [0.05, 0.1], burst: 1 },
  "equal systems": { entities: 10, skew: 0.7, errors: [0.1, 0.1], burst: 0.7 },
};

/** On simulated patients: how often the 95% interval holds the true difference, and how often p is under 0.05. */
export function benchComparison(): boolean {
  const results = Object.entries(POPULATIONS).flatMap(([name, population]) => {
    const random = new Random(name);
    const [a, b] = simulatedCounts(population, 100_000, random).map(
      (own) => scoresOf(addCounts(own.map(([tp, fp, fn]) => ({ tp, fp, fn })))).f1 ?? 0,
    );
    return SIZES.map((patients) => {
      const pairs = range(TRIALS).map((seed) => {
        const { gold, systems } = systemsWith(simulatedCounts(population, patients, random));
        return compareSystems(gold, systems, { seed }).comparisons[0];
      });
      const coverage =
        pairs.filter(({ interval: ends }) => ends && ends[0] <= a - b && a - b <= ends[1]).length / TRIALS;
      const small = pairs.filter(({ p }) => p < SIGNIFICANCE).length / TRIALS;
      console.log(`${name}, ${patients} patients: coverage ${percent(coverage)}, p < 0.05 in ${percent(small)}`);
      return patients < FEWEST_UNITS || coverage >= LEAST_COVERAGE;
    });
  });
  return results.every(Boolean);
}
