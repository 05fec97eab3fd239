import { ordinalSuffix } from "../../../synthetic-data/identity/dates.ts";
import { type CalendarName, dayOf, readName } from "./calendar.ts";
import { folded, inCaseOf, type Language, wordSet } from "./words.ts";

export interface DateHabits {
  order: "dmy" | "mdy";
  language: Language;
  /** The year of a date that gives none, which settles whether its shift crosses a 29 February. */
  year: number;
}

/** A written date, cut into parts that join to give it again. */
interface Written {
  parts: string[];
  /** Positions in `parts`. */
  numbers: number[];
  suffix?: number;
  month?: CalendarName & { at: number };
  weekday?: CalendarName & { at: number };
}

interface Reading extends Written {
  /** What each number is: a letter of "ymd". */
  layout: string;
  date: Date;
}

const TIME = /\d\d?:\d\d(?::\d\d(?:\.\d{1,6})?)?(?: ?[ap]\.?m\b\.?|Z|[+-]\d\d:?\d\d)?/;
const PART = new RegExp(String.raw`${TIME.source}|\d+|[\p{L}\p{M}]+|.`, "gisu");
const SEPARATOR = /^[\s.,/\\'’():º°\p{Pd}]$/u;
const FILLERS = wordSet("of the in on at year t de del el en ano mes dia a las h am im um uhr");
const LONGEST = 80;
const DAY = 86_400_000;
const LEAP_YEAR = 2000;

/** The date moved by some days and written as it was, or undefined when it cannot be read. */
export function shiftDate(text: string, days: number, habits: DateHabits): string | undefined {
  const reading = readDate(text, habits);
  return reading && write(reading, new Date(reading.date.getTime() + days * DAY));
}

/** The fields that a date gives, read day first and month first. It is empty for what is no date. */
export function readingsOf(text: string): { year?: number; month?: number; day?: number }[] {
  const readIn = (order: DateHabits["order"], language: Language): Reading | undefined =>
    readDate(text, { order, language, year: LEAP_YEAR });
  const dayFirst = readIn("dmy", "es");
  if (!dayFirst) return [];
  return [dayFirst, readIn("mdy", "en") ?? dayFirst].map(({ layout, month, date }) => ({
    year: layout.includes("y") ? date.getUTCFullYear() : undefined,
    month: month || layout.includes("m") ? date.getUTCMonth() + 1 : undefined,
    day: layout.includes("d") ? date.getUTCDate() : undefined,
  }));
}

export function yearOf(text: string): number | undefined {
  const reading = readDate(text, { order: "dmy", language: "en", year: LEAP_YEAR });
  return reading?.layout.includes("y") ? reading.date.getUTCFullYear() : undefined;
}

/** For each date in a text that can be read in one order only, that order. */
export function ordersShown(text: string): DateHabits["order"][] {
  return [...text.matchAll(/\b(\d\d?)([-/.]) ?(\d\d?)\2 ?(?:\d\d){1,2}\b/g)].flatMap(([, first, , second]) => {
    const [low, high] = [Number(first), Number(second)].sort((a, b) => a - b);
    if (low > 12 || high <= 12 || high > 31) return [];
    return Number(first) === high ? "dmy" : "mdy";
  });
}

function readDate(text: string, habits: DateHabits): Reading | undefined {
  if (text.length > LONGEST) return undefined;
  const parts = text.match(PART) ?? [];
  const language = /\bdel?\b/i.test(text) ? "es" : habits.language;
  for (const cut of cuts(parts)) {
    const written = recognise(cut, language);
    if (!written) continue;
    for (const layout of layoutsOf(written, { ...habits, language })) {
      const date = dateIn(written, layout, habits.year);
      if (date) return { ...written, layout, date };
    }
  }
  return undefined;
}

/** Eight digits in a row have the year first or last. */
function cuts(parts: string[]): string[][] {
  const at = parts.findIndex((part) => /^\d{8}$/.test(part));
  if (at < 0) return [parts];
  return [/(....)(..)(..)/, /(..)(..)(....)/].map((fields) =>
    parts.toSpliced(at, 1, ...(fields.exec(parts[at])?.slice(1) ?? [])),
  );
}

/** Any word that is no part of a date makes it unreadable, so that no such word is ever passed on. */
function recognise(parts: string[], language: Language): Written | undefined {
  const written: Written = { parts, numbers: [] };
  for (const [at, part] of parts.entries()) {
    if (/^\d+$/.test(part)) written.numbers.push(at);
    else if (/^(?:st|nd|rd|th)$/i.test(part) && written.numbers.at(-1) === at - 1) written.suffix = at;
    else if (!SEPARATOR.test(part) && !TIME.test(part) && !FILLERS.has(folded(part))) {
      const isShort = /^[-./\d]/.test(parts[at + 1] ?? "") || parts[written.weekday?.at ?? -1]?.length === 3;
      const month = readName("month", part, language, isShort);
      const weekday = month ? undefined : readName("weekday", part, language);
      if (month && !written.month) written.month = { ...month, at };
      else if (weekday && !written.weekday) written.weekday = { ...weekday, at };
      else return undefined;
    }
  }
  return written;
}

/** The ways to read the numbers, the likeliest first. */
function layoutsOf({ parts, numbers, month }: Written, { order, language }: DateHabits): string[] {
  const [first, second] = numbers;
  if (!month) {
    const orders = order === "dmy" ? ["dmy", "mdy"] : ["mdy", "dmy"];
    if (numbers.length === 3) return [...orders, "ymd"];
    if (numbers.length === 2) return [orders[0].slice(0, 2), "my", orders[1].slice(0, 2), "ym"];
    return numbers.length === 1 && parts[first].length === 4 ? ["y"] : [];
  }
  if (numbers.length === 0) return [""];
  if (numbers.length === 1) {
    const isYear = /['’]/.test(parts[first - 1] ?? "") || (language !== "en" && first > month.at);
    return isYear ? ["y", "d"] : ["d", "y"];
  }
  // "March 3-5" and "3-5 March" are ranges of days.
  const between = parts.slice(first + 1, second).join("");
  const isRange = !(first < month.at && month.at < second) && !/[,'’]/.test(between) && parts[second].length < 4;
  return numbers.length > 2 || (isRange && parts[first].length < 4) ? [] : ["dy", "yd"];
}

/** A year alone stands for its middle, and so does a month. */
function dateIn({ parts, numbers, month, weekday, suffix }: Written, layout: string, year: number): Date | undefined {
  const [y, m, d] = [..."ymd"].map((field): string | undefined => parts[numbers[layout.indexOf(field)]]);
  if (y && !/^(?:1[89]|2[01])?\d\d$/.test(y)) return undefined;
  if ([m, d].some((field) => field && field.length > 2)) return undefined;
  if (weekday && !d) return undefined;
  if (suffix !== undefined && numbers[layout.indexOf("d")] !== suffix - 1) return undefined;
  const monthNumber = month ? month.index + 1 : m && Number(m);
  const inYear = (each: number): Date | undefined =>
    typeof monthNumber === "number" ? dayOf(each, monthNumber, Number(d ?? 15)) : dayOf(each, 7, 1);
  if (!y) return inYear(year) ?? inYear(LEAP_YEAR);
  return inYear(Number(y) + (y.length === 4 ? 0 : Number(y) < 50 ? 2000 : 1900));
}

function write(reading: Reading, date: Date): string {
  const { numbers, layout, month, weekday, suffix } = reading;
  const parts = [...reading.parts];
  for (const [i, at] of numbers.entries()) {
    const value = layout[i] === "m" ? date.getUTCMonth() + 1 : date.getUTCDate();
    parts[at] =
      layout[i] === "y"
        ? String(date.getUTCFullYear()).slice(-parts[at].length)
        : String(value).padStart(isPadded(reading, at) ? 2 : 1, "0");
  }
  if (month) parts[month.at] = month.write(date.getUTCMonth());
  if (weekday) parts[weekday.at] = weekday.write(date.getUTCDay());
  if (suffix !== undefined) parts[suffix] = inCaseOf(parts[suffix], ordinalSuffix(date.getUTCDate()));
  return parts.join("");
}

/** "12" does not show whether its writer pads, so the other field decides, and failing that custom. */
function isPadded({ parts, numbers, layout, month }: Reading, at: number): boolean {
  const fields = [at, ...numbers.filter((_, i) => layout[i] !== "y")].map((each) => parts[each]);
  const telling = fields.find((field) => Number(field) < 10);
  return telling ? telling.length === 2 : !month || !parts.some((part) => /\s/.test(part));
}
