// What a few scores with intervals allow one to say.
import { distinct } from "../../core/collections.ts";
import { counted, decimal } from "../../core/wording.ts";
import type { ModelFamily } from "../../studies/portability/models.ts";
import { ranked } from "../reading.ts";
import { familyPhrase, isStrictMicro } from "./names.ts";

export const CAUTION =
  "A heading puts one score above another only where their 95% intervals do not meet. The claims test paired differences, " +
  "which can settle closer cases.";

type Bounded = { low: number | null; high: number | null };
type Side = -1 | 0 | 1;

/** The strict micro F1s that there are, highest first. */
export const scoresIn = <T extends { label: string; match: string; f1: number | null }>(
  rows: T[],
): (T & { value: number })[] => ranked(rows.filter(isStrictMicro), ({ f1 }) => f1);

/** Which side of `b` all of `a` lies on, or 0 if they meet or either has no interval. */
export function apart(a: Bounded, b: Bounded): Side {
  if (a.low === null || a.high === null || b.low === null || b.high === null) return 0;
  return a.low > b.high ? 1 : a.high < b.low ? -1 : 0;
}

/** The one that lies above each of the others, if there are others. */
export function clearBest<T extends Bounded>(rows: T[]): T | undefined {
  return rows.find((row) => rows.length > 1 && rows.every((other) => other === row || apart(row, other) > 0));
}

/** For each value of `by`, its two rows that have these values of `field`. Partial results may lack one. */
export function pairedBy<T>(rows: T[], by: keyof T, field: keyof T, [first, second]: string[]): [T, T][] {
  return rows.flatMap((row) => {
    const other = rows.find((each) => each[by] === row[by] && each[field] === second);
    return row[field] === first && other ? [[row, other] as [T, T]] : [];
  });
}

export function fromTo(values: number[], digits = 2): string {
  return distinct([Math.min(...values), Math.max(...values)].map((value) => decimal(value, digits))).join("–");
}

/** The words for each direction. The first two take the models as their object. */
type Ways = Record<"up" | "down" | "none", string>;

/** What a cause does to the models: "Moving clearly hurts only the CRF". A model without a family is counted, not named. */
export function effect(cause: string, ways: Ways, cases: { family?: ModelFamily; side: Side }[]): string {
  if (!cases.length) return "";
  const [ups, downs] = [1, -1].map((way) => cases.filter(({ side }) => side === way));
  if (ups.length && downs.length)
    return `${cause} ${ways.up} ${counted(ups.length, "model")} and ${ways.down} ${downs.length}`;
  const [way, some] = ups.length ? [ways.up, ups] : [ways.down, downs];
  if (!some.length) return `${cause} ${ways.none}`;
  const name = some.length === 1 && some[0].family && familyPhrase(some[0].family);
  if (some.length === cases.length) return `${cause} ${way} ${name || (some.length > 1 ? "every model" : "the model")}`;
  return `${cause} clearly ${way} ${name ? `only ${name}` : `${some.length} of the ${cases.length} models`}`;
}
