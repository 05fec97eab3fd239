/** Days since 1 January 1970, so that dates can be added and compared as numbers. */
export type Day = number;

export const MONTHS = "January February March April May June July August September October November December".split(
  " ",
);

const DAY_MS = 86_400_000;

/** `month` and `date` count from 1. */
export function dayOf(year: number, month: number, date: number): Day {
  return Date.UTC(year, month - 1, date) / DAY_MS;
}

/** `weekday` is 0 on Sunday. */
export function calendarOf(day: Day): { year: number; month: number; date: number; weekday: number } {
  const time = new Date(day * DAY_MS);
  return {
    year: time.getUTCFullYear(),
    month: time.getUTCMonth() + 1,
    date: time.getUTCDate(),
    weekday: time.getUTCDay(),
  };
}

/** The day itself, or the Monday after it when it falls on a weekend. */
export function workingDay(day: Day): Day {
  const { weekday } = calendarOf(day);
  return day + (weekday === 6 ? 2 : weekday === 0 ? 1 : 0);
}

/** Completed years. */
export function ageOn(birth: Day, day: Day): number {
  const from = calendarOf(birth);
  const to = calendarOf(day);
  return to.year - from.year - (to.month * 32 + to.date < from.month * 32 + from.date ? 1 : 0);
}

/** Formats that name one day, from common to rare in American records. */
export const FULL_DATE_FORMATS = [
  "M/D/YYYY",
  "MM/DD/YYYY",
  "M/D/YY",
  "Month D, YYYY",
  "MM/DD/YY",
  "YYYY-MM-DD",
  "Mon D, YYYY",
  "MM-DD-YYYY",
  "DD-Mon-YYYY",
  "D Month YYYY",
  "Month Dth, YYYY",
  "M.D.YY",
] as const;

export const MONTH_FORMATS = ["Month YYYY", "M/YYYY", "Mon YYYY", "Month of YYYY"] as const;
export const YEARLESS_FORMATS = ["M/D", "Month D", "Month Dth", "Mon D"] as const;

/** Fills in YYYY, YY, Month, Mon, MM, M, DD, Dth and D. Anything else in `format` stays. */
export function formatDate(day: Day, format: string): string {
  const { year, month, date } = calendarOf(day);
  return format.replace(/YYYY|YY|Month|Mon|MM|M|DD|Dth|D/g, (field) => {
    if (field[0] === "Y") return String(year).slice(-field.length);
    if (field === "Month") return MONTHS[month - 1];
    if (field === "Mon") return MONTHS[month - 1].slice(0, 3);
    if (field === "Dth") return date + ordinalSuffix(date);
    return String(field[0] === "M" ? month : date).padStart(field.length, "0");
  });
}

export function ordinalSuffix(day: number): string {
  return (day < 11 || day > 13 ? ["th", "st", "nd", "rd"][day % 10] : undefined) ?? "th";
}
