import { withInterval } from "../rows.ts";
import type { Row } from "../study.ts";
import type { Review } from "./scores.ts";

/** What is exported, by the name of its file. */
export function reviewTables({ tested, ...tables }: Review): Record<string, Row[]> {
  const pairs = tested?.comparisons.map(({ a, b, difference, interval, p, uncorrectedP, ahead }) => ({
    system: a,
    against: b,
    ...withInterval("change", { value: difference, low: interval?.[0] ?? null, high: interval?.[1] ?? null }),
    p,
    uncorrected_p: uncorrectedP,
    ahead,
    units: tested.units.count,
    enough_units: tested.units.enough ? "yes" : "no",
  }));
  return { ...tables, pairs: pairs ?? [] };
}
