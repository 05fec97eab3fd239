import { mean } from "../../core/math.ts";
import { anova, tukey } from "../../stats/anova.ts";

export const SIGNIFICANCE = 0.05;

interface Contender {
  /** One for each run that gave a different result. Higher is better. */
  values: number[];
  /** False for a model that was trained once, whose spread over trainings is unknown. */
  varies: boolean;
}

export type Standing = { best: boolean; starred: boolean };

/** The best mean, with a star where one-way ANOVA and Tukey's test put it above every other; and the ANOVA's p. */
export function standings(contenders: readonly Contender[]): { standings: Standing[]; p: number | null } {
  const groups = contenders.map(({ values }) => values);
  const means = groups.map((values) => mean(values) ?? -Infinity);
  const top = Math.max(...means);
  const p = anova(groups)?.p ?? null;
  // Tukey's distribution is slow to integrate, so it is only asked when a star is still possible.
  const isAboveAll = (i: number): boolean =>
    tukey(groups, i).every((pair) => pair.difference === null || (pair.p ?? 1) < SIGNIFICANCE);
  const hasRivals = groups.filter(({ length }) => length).length > 1;
  return {
    p,
    standings: contenders.map(({ varies }, i) => {
      const best = hasRivals && top - means[i] < 1e-9;
      return { best, starred: best && varies && p !== null && p < SIGNIFICANCE && isAboveAll(i) };
    }),
  };
}
