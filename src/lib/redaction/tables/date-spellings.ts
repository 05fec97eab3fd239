import { readName } from "../calendar.ts";
import { readingsOf } from "../dates.ts";

const FIRST_NINE = "first second third fourth fifth sixth seventh eighth ninth".split(" ");
const ORDINALS = [
  ...FIRST_NINE,
  ..."tenth eleventh twelfth thirteenth fourteenth fifteenth sixteenth seventeenth eighteenth nineteenth".split(" "),
  "twentieth",
  ...FIRST_NINE.map((ordinal) => `twenty-${ordinal}`),
  "thirtieth",
  "thirty-first",
];

const padded = (number: number): string => String(number).padStart(2, "0");

/** Ways to write a date that do not look like one until it is known, such as 030450 and "fourth of March". */
export function spellingsOfDate(date: string): string[] {
  return readingsOf(date).flatMap(({ year, month, day }) => {
    if (!year || !month || !day) return [];
    const [name, ordinal] = [readName("month", "january", "en")?.write(month - 1), ORDINALS[day - 1]];
    const [m, d] = [padded(month), padded(day)];
    const numeric = [`${year}`, padded(year % 100)].flatMap((y) => [m + d + y, d + m + y, y + m + d]);
    const words = [`${name} ${ordinal}`, `${name} the ${ordinal}`, `${ordinal} of ${name}`];
    return [...numeric, `${month} ${day} ${year}`, `${day} ${month} ${year}`, ...words];
  });
}
