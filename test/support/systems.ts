import { range } from "../../src/lib/core/collections.ts";
import type { Random } from "../../src/lib/core/random.ts";

/** Documents and outputs with the given counts: for each system, a [tp, fp, fn] for each document. */
export function systemsWith(counts: number[][][], patients?: string[]) {
  const spans = (from: number, length: number) =>
    range(length).map((i) => ({ start: from + i, end: from + i + 1, label: "X" }));
  const gold = counts[0].map(([tp, , fn], i) => ({
    id: `${i}`,
    text: "",
    spans: spans(0, tp + fn),
    patient: patients?.[i],
  }));
  const systems = counts.map((own, i) => ({
    name: "abcdef"[i],
    spans: own.map(([tp, fp, fn]) => [...spans(0, tp), ...spans(tp + fn, fp)]),
  }));
  return { gold, systems };
}

export interface Population {
  /** The mean number of a patient's entities, and the deviation of its logarithm. */
  entities: number;
  skew: number;
  /** Each system's usual chance to miss an entity, and as well to add a spurious one. */
  errors: number[];
  /** The deviation, among patients, of the log odds of a system's errors. */
  burst: number;
}

/** A [tp, fp, fn] for each system and patient. A hard patient is hard for all, and each system has its own bad days. */
export function simulatedCounts({ entities, skew, errors, burst }: Population, patients: number, random: Random) {
  const all = range(patients).map(() => {
    const size = Math.ceil(entities * Math.exp(skew * random.normal() - skew ** 2 / 2));
    const hardness = 0.5 * random.normal();
    return errors.map((error) => {
      const odds = (error / (1 - error)) * Math.exp(hardness + burst * random.normal());
      const [fp, fn] = [0, 1].map(() => range(size).filter(() => random.chance(odds / (1 + odds))).length);
      return [size - fn, fp, fn];
    });
  });
  return errors.map((_, system) => all.map((patient) => patient[system]));
}
