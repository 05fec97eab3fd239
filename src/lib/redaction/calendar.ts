import { distinct } from "../core/collections.ts";
import { folded, inCaseOf, type Language } from "./words.ts";

type Names = Record<Language, { full: string[]; short: string[] }>;

const names = (full: string, short?: string): Names["en"] => ({
  full: full.split(" "),
  short: short?.split(" ") ?? full.split(" ").map((name) => name.slice(0, 3)),
});

const NAMES: Record<"month" | "weekday", Names> = {
  month: {
    en: names("january february march april may june july august september october november december"),
    es: names("enero febrero marzo abril mayo junio julio agosto septiembre octubre noviembre diciembre"),
    de: names("januar februar märz april mai juni juli august september oktober november dezember"),
  },
  weekday: {
    en: names("sunday monday tuesday wednesday thursday friday saturday"),
    es: names("domingo lunes martes miércoles jueves viernes sábado"),
    de: names("sonntag montag dienstag mittwoch donnerstag freitag samstag", "so mo di mi do fr sa"),
  },
};

const FOLDED = new Map(
  Object.values(NAMES)
    .flatMap((languages) => Object.values(languages).flatMap(({ full, short }) => [...full, ...short]))
    .map((name) => [name, folded(name)]),
);

const VARIANTS = new Map(Object.entries({ sept: "sep", setiembre: "septiembre", tues: "tue", thurs: "thu" }));

/** In every language and length, the longest first. */
export const MONTH_NAMES = distinct([
  "sept",
  "setiembre",
  ...Object.values(NAMES.month).flatMap(({ full, short }) => [...full, ...short]),
]).sort((a, b) => b.length - a.length);

export interface CalendarName {
  /** January and Sunday are 0. */
  index: number;
  /** Another month or weekday, in the same language, length and case. */
  write(index: number): string;
}

/** Reads the name of a month or weekday, in `language` if it can. `isShort` settles "May". */
export function readName(
  unit: keyof typeof NAMES,
  word: string,
  language: Language,
  isShort = false,
): CalendarName | undefined {
  const key = VARIANTS.get(folded(word)) ?? folded(word);
  for (const each of [language, "en", "es", "de"] as const) {
    const { full, short } = NAMES[unit][each];
    for (const list of isShort ? [short, full] : [full, short]) {
      const index = list.findIndex((name) => FOLDED.get(name) === key);
      if (index >= 0) return { index, write: (other) => inCaseOf(word, list[other]) };
    }
  }
  return undefined;
}

/** The day at midnight UTC, if the calendar has it. January is 1. */
export function dayOf(year: number, month: number, day: number): Date | undefined {
  const date = new Date(Date.UTC(year, month - 1, day));
  return date.getUTCMonth() === month - 1 && date.getUTCDate() === day ? date : undefined;
}
