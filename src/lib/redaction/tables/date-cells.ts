import { readingsOf } from "../dates.ts";
import { headingWords } from "./headings.ts";

/** A cell that holds a date. */
export interface DateCell {
  /** Without the time, in a form that `shiftDate` reads. */
  date: string;
  /** The cell with another date in its place. */
  write(date: string): string;
}

const DAY = 86_400_000;
const LONGEST = 60;
/** Excel's number for 1 January 1970. */
const EXCEL_EPOCH = 25_569;

const CLOCK = String.raw`\d\d?:\d\d(?::\d\d(?:[.,]\d+)?)?(?: ?[ap]\.?m\.?)?`;
const ZONE = String.raw`(?: ?(?:Z|UTC|GMT|[A-Z]{1,3}T))?(?: ?[+-]\d\d(?::?\d\d)?)?`;
const WITH_TIME = new RegExp(String.raw`^(.*?\d)((?:T|:|,? +(?:at )?)${CLOCK}${ZONE})$`, "i");
const HL7 = /^((?:19|20)\d{6})(\d{4}(?:\d\d(?:\.\d+)?)?(?:[+-]\d{4})?|\.0)$/;
/** Three fields that no code or measure has. */
const WHOLE_DATE = /^\d{1,4}([-/.]) ?\d\d?\1 ?\d{2,4}$|^(?=.*\p{L}{3})(?=(?:.*\d){3})/u;

const SAYS_DATE = /^(?:\w*date|dates?(?:of)?\w*|dob|dod|birthday|born|fecha|\w*datum|yob)$/;
const SAYS_TIME = /^(?:\w*time(?:stamp)?|\w*dttm|dt|dts|ts|at|on|created|updated|signed|admitted|discharged)$/;

export function isDateHeading(heading: string): boolean {
  return headingWords(heading).some((word) => SAYS_DATE.test(word) && !/(?:up|candi|vali|man|se|exu)date$/.test(word));
}

export function isBirthHeading(heading: string): boolean {
  return /birth|born|\b(?:[dy]ob|bd|naci\w*|geb\w*)\b/.test(headingWords(heading).join(" "));
}

/** Makes a reader of one column's dates. A number or a part of a date is one only under a heading that says so. */
export function dateReader(heading: string): (cell: string) => DateCell | undefined {
  const saysDate = isDateHeading(heading);
  const saysTime = saysDate || SAYS_TIME.test(headingWords(heading).at(-1) ?? "");
  return (cell) => {
    const text = cell.trim();
    if (text.length > LONGEST || !(saysDate || /\d/.test(text))) return undefined;
    const counted = saysTime ? countedDate(text, saysDate) : undefined;
    if (counted) return counted;
    const [, date = text, time = ""] = WITH_TIME.exec(text) ?? HL7.exec(text) ?? [];
    if (!saysDate && !WHOLE_DATE.test(date) && !(saysTime && /^\d{8}$/.test(date))) return undefined;
    const [reading] = readingsOf(date);
    return reading && (saysDate || (reading.year && reading.day))
      ? { date, write: (other) => other + time }
      : undefined;
  };
}

/** Milliseconds or seconds since 1970, as pandas writes to JSON, or Excel's count of days. */
function countedDate(text: string, mayBeDays: boolean): DateCell | undefined {
  if (!/^-?\d{5,13}(?:\.\d+)?$/.test(text)) return undefined;
  const [count, digits] = [Number(text), text.replace(/^-|\..*/g, "").length];
  const isMilliseconds = count % DAY === 0 || (digits > 10 && !HL7.test(text));
  const isSeconds = digits === 9 || digits === 10;
  const unit = digits === 5 ? mayBeDays && count > 0 && DAY : isMilliseconds ? 1 : isSeconds && 1000;
  if (!unit || count === 0) return undefined;
  const date = new Date((count - (unit === DAY ? EXCEL_EPOCH : 0)) * unit).toISOString().slice(0, 10);
  const moved = (other: string): number => count + (Date.parse(other) - Date.parse(date)) / unit;
  return readingsOf(date).length
    ? { date, write: (other) => moved(other).toFixed(text.split(".")[1]?.length) }
    : undefined;
}
