import type { Document } from "../corpus/corpus.ts";
import { OLDEST_KEPT, yearsIn } from "./ages.ts";
import { yearOf } from "./dates.ts";
import type { Target } from "./pieces.ts";

const BIRTH = /birth|\bborn|d\.?o\.?b|naci|\bgeb|\*\s?$/i;
const CONTEXT = 24;

/**
 * Makes a test of whether a date of this patient's, shifted by `days`, would show an age over 89, in `thisYear` or
 * beside a later date. It goes by years, so it may withhold a date that is a year or two short of that.
 */
export function oldDateTest(
  documents: readonly Document[],
  targets: readonly Target[][],
  days: number,
  thisYear: number,
): (date: string) => boolean {
  const dates = documents.flatMap(({ text }, i) =>
    targets[i].flatMap(({ kind, label, start, surface }) => {
      const year = kind === "date" ? yearOf(surface) : undefined;
      const lead = text.slice(Math.max(0, start - CONTEXT), start).replace(/^.*\d/s, "");
      return year ? [{ year, isBirth: BIRTH.test(`${label} ${lead}`) }] : [];
    }),
  );
  const latest = dates.reduce((most, { year, isBirth }) => (isBirth ? most : Math.max(most, year)), 0);
  const isTooOld = (year: number): boolean => Math.max(thisYear, latest) - year > OLDEST_KEPT;
  const isSaidOld = targets.flat().some(({ kind, surface }) => kind === "age" && (yearsIn(surface) ?? 0) > OLDEST_KEPT);
  // The years for which two digits may stand although they mean the century before.
  const doubtful = new Set(
    dates.flatMap(({ year, isBirth }) => {
      if (isTooOld(year)) return [year + 100];
      return isBirth && (year > latest || isSaidOld) && isTooOld(year - 100) ? [year] : [];
    }),
  );
  return (date) => {
    const year = yearOf(date);
    if (!year) return false;
    return isTooOld(year + Math.floor(days / 365)) || (doubtful.has(year) && !/\d{4}/.test(date));
  };
}
