// Helpers for the sentences that say what an exhibit's numbers amount to.

/** The rows that have a value, highest first. */
export function ranked<T>(rows: readonly T[], value: (row: T) => number | null | undefined): (T & { value: number })[] {
  return rows
    .flatMap((row) => {
      const found = value(row);
      return found === null || found === undefined ? [] : { ...row, value: found };
    })
    .sort((a, b) => b.value - a.value);
}

/** Which side of zero an interval lies on, or 0 if it holds zero or there is none. */
export function sideOf({ low, high }: { low: number | null; high: number | null }): -1 | 0 | 1 {
  if (low === null || high === null) return 0;
  return low > 0 ? 1 : high < 0 ? -1 : 0;
}

/** Joins the sentences that there is something to say in. */
export function paragraph(...sentences: unknown[]): string {
  return sentences.filter((each) => typeof each === "string" && each).join(" ");
}

const NUMBERS = ["none", "one", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten"];

/** A small count in a word. */
export const spelled = (count: number): string => NUMBERS[count] ?? String(count);
