// How far an address reaches on each side of its street or town.
import { startsWithMeasure } from "./measures.ts";
import type { ParsedNote } from "./note.ts";
import { postcodeAt, regionAt, regionOrPostcodeAt, stateAt, townAt } from "./places.ts";
import { PARTICLES, TITLES } from "./vocabulary/english.ts";
import { keySet } from "./vocabulary/list.ts";
import { isCapitalised, isNoWord } from "./word-types.ts";

export const UNITS = keySet(
  "apt apto apartment suite ste unit flat floor fl room rm bldg building lot plot sector box piso bloc no",
);
const HOUSES = keySet("cottage house farm lodge building manor hall");
const MOST_PARTS = 12;

/** A flat or a floor: "Apt. 4B", "#12", "3rd Floor", "3º B". */
function unitAt(note: ParsedNote, first: number): number | undefined {
  const [word, next] = [note.at(first), note.at(first + 1)];
  const withLetter = (last: number): number => {
    const { gap, key, shape } = note.at(last + 1);
    return (gap === "-" && key.length < 4) || (gap === " " && shape === "initial" && key !== "i") ? last + 1 : last;
  };
  if (UNITS.has(word.key)) {
    const isNumbered = (next.role === "numeric" || next.shape === "initial") && /^\.? ?#? ?$/.test(next.gap);
    return isNumbered ? withLetter(first + 1) : undefined;
  }
  if (word.role !== "numeric") return undefined;
  if (/^fl(?:oor)?$/.test(next.key)) return first + 1;
  const isFlat = word.gap.includes("#") || /[ºª]/.test(word.text) || /^[-/]$/.test(word.gap);
  const isBeforeMore =
    word.key.length < 4 &&
    /^,? $/.test(word.gap) &&
    /^,?\n|^, /.test(next.gap) &&
    (isNoWord(next) || postcodeAt(note, first + 1) !== undefined);
  return isFlat || isBeforeMore ? withLetter(first) : undefined;
}

function listedTownAt(note: ParsedNote, first: number): number | undefined {
  const word = note.at(first);
  const last = townAt(note, first);
  if (last !== first) return word.shape === "lower" && note.at(first - 1).shape === "title" ? undefined : last;
  return isNoWord(word) || (word.shape === "title" && !/[.\n]/.test(word.gap)) ? last : undefined;
}

/** Ordinary words count only where more of the address follows them. */
function unlistedTownAt(note: ParsedNote, first: number): number | undefined {
  const word = note.at(first);
  if (isNoWord(word)) return isCapitalised(word) || note.at(first - 1).shape !== "title" ? first : undefined;
  if (PARTICLES.has(word.key) && note.at(first + 1).shape === "title") return first;
  for (let last = first; last < first + 3 && (last === first || note.at(last).gap === " "); last++) {
    if (note.at(last).role === "function" || note.at(last).shape !== word.shape) break;
    const next = isCapitalised(word) ? regionOrPostcodeAt(note, last + 1) : stateAt(note, last + 1);
    if (next !== undefined || (word.shape === "title" && isNoWord(note.at(last)))) return last;
  }
  return word.shape === "title" && word.role === "ambiguous" && !/[.\n]/.test(word.gap) ? first : undefined;
}

/** The index of the last word of an address that has reached `last`: its flat, town, state, postcode and country. */
export function endOfAddress(note: ParsedNote, last: number): number {
  /** After a state and its postcode, only a country can come. */
  let isClosed = false;
  for (let parts = 0; parts < MOST_PARTS; parts++) {
    const first = last + 1;
    const { gap, role, key } = note.at(first);
    const isAbbreviated = gap.startsWith(".,") || (gap[0] === "." && /^\D{1,4}$/.test(note.at(last).key) && !isClosed);
    if (!/^(?:,? ?#?|,?\n,? ?| ?[-–/] ?| \(|\),? |,\t)$/.test(isAbbreviated ? gap.slice(1) : gap)) break;
    const mayBeTown =
      !isClosed && role !== "function" && role !== "numeric" && !TITLES.has(key) && !note.isHeading(first);
    const finders = [stateAt, regionAt, postcodeAt, unitAt, ...(mayBeTown ? [listedTownAt, unlistedTownAt] : [])];
    const end = Math.max(...finders.map((find) => find(note, first) ?? -1));
    if (end < 0) break;
    isClosed ||= postcodeAt(note, first) !== undefined && stateAt(note, last) !== undefined;
    last = end;
  }
  return last;
}

/** Back from a street's name, over its house number and a flat. */
export function startOfAddress(note: ParsedNote, first: number): number {
  if (/^(?:bis|ter)$/.test(note.at(first - 1).key) && isHouseNumber(note, first - 2)) return first - 2;
  const isHouse =
    HOUSES.has(note.at(first - 1).key) && /^,\s$/.test(note.at(first).gap) && note.at(first - 1).gap === " ";
  if (isHouse && note.at(first - 2).shape === "title") return first - 2;
  for (let parts = 0; parts < MOST_PARTS && /^\d{1,6}[a-z]?$/.test(note.at(first - 1).key); parts++) {
    const { gap } = note.at(first);
    if (/^,?[ \n]$/.test(gap) && UNITS.has(note.at(first - 2).key)) first -= 2;
    else if (/^[ /-]$/.test(gap) || (gap === ", " && parts === 0 && note.at(first - 1).key.length < 4)) first--;
    else break;
  }
  return first;
}

export function isHouseNumber(note: ParsedNote, index: number): boolean {
  const { key, gap, end } = note.at(index);
  if (!/^\d{1,6}[a-z]?$/.test(key) || /^[.:]$/.test(gap) || /^(?:[:.]\d|\/\d+\/|%)/.test(note.after(end))) return false;
  return note.at(index + 1).shape === "title" || !startsWithMeasure(note.after(end));
}
