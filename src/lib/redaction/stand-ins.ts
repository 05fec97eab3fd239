import { ORIGINS } from "../../../synthetic-data/identity/origins.ts";
import { drawPlace } from "../../../synthetic-data/identity/places.ts";
import { distinct, groupBy } from "../core/collections.ts";
import type { Random } from "../core/random.ts";
import { isCommonInPlaces } from "./places.ts";
import { folded, isNameFiller } from "./words.ts";

/** Initials under which every list has names. */
export const INITIALS = [..."abcdefghjklmnprstw"];

interface NameList {
  known: Set<string>;
  byInitial: Map<string, string[]>;
}

function nameList(names: string[]): NameList {
  const plain = distinct(names).filter((name) => /^[A-Z][a-z]{2,}$/.test(name) && !isNameFiller(name));
  return { known: new Set(names.map(folded)), byInitial: groupBy(plain, (name) => name[0].toLowerCase()) };
}

let lists: NameList[] | undefined;

/**
 * A surname for a surname, and a given name of the same sex for a given name. The word alone decides, so that it gets
 * the same stand-in wherever it stands. One that no list has gets a man's name, most of which pass for surnames too.
 */
export function drawName(random: Random, word: string, initial: string): string {
  lists ??= (["female", "male", "surnames"] as const).map((list) =>
    nameList(ORIGINS.flatMap(([origin]) => origin[list])),
  );
  const [, male, surnames] = lists;
  const list = lists.find(({ known }) => known.has(word)) ?? male;
  return random.pick(list.byInitial.get(initial) ?? surnames.byInitial.get(initial) ?? []);
}

export function drawTown(random: Random): string {
  const words = drawPlace(random).town.split(" ");
  return words.find((word) => !isCommonInPlaces(word)) ?? words[0];
}

const IPV4 = /^\d{1,3}(?:\.\d{1,3}){3}$/;
const IPV6 = /^(?=.*::|(?:.*:){7})[\da-f:]+$/i;

export const isIpAddress = (text: string): boolean => IPV4.test(text) || IPV6.test(text);

/** An address of the same version, from the ranges that are set aside for examples (RFC 5737 and 3849). */
export function drawIpAddress(random: Random, like: string): string {
  if (IPV4.test(like)) return `${random.pick(["192.0.2", "198.51.100", "203.0.113"])}.${random.between(1, 254)}`;
  return `2001:db8::${random.below(0x10000).toString(16)}:${random.below(0x10000).toString(16)}`;
}

/** A digit for each digit and a letter for each letter. A number gains no leading zero. */
export function drawCode(random: Random, code: string): string {
  return [...code]
    .map((char, i) =>
      /\p{N}/u.test(char)
        ? String(random.between(i === 0 && char !== "0" ? 1 : 0, 9))
        : String.fromCharCode(97 + random.below(26)),
    )
    .join("");
}
