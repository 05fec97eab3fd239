import type { Random } from "../../src/lib/core/random.ts";
import { expand, zipf } from "../grammar.ts";
import { drawPerson } from "./names.ts";

// Towns and hospitals are assembled from parts, so any likeness to a real one is chance.

const ROOTS =
  `Alder Ash Bram Brier Calder Carrow Cedar Clover Corran Dun Elder Ellis Fallow Fen Garner Glen Hallow Harrow
  Hazel Holl Iver Kel Kestrel Lark Linden Marl Merri Nor Oster Pell Quarry Raven Red Rook Sable Sedge Stan Tarn Thorn
  Tolli Umber Vesper Wend Wexl Whit Wil Wren Yar`.split(/\s+/);
const ENDINGS = "ton ville field wick ford bury dale mont haven brook port wood mere stead ridge burg".split(" ");

const STATES = [
  ["Ohio", "OH", 430],
  ["Indiana", "IN", 460],
  ["Michigan", "MI", 480],
  ["Pennsylvania", "PA", 150],
  ["Kentucky", "KY", 400],
  ["Florida", "FL", 320],
  ["West Virginia", "WV", 250],
  ["Illinois", "IL", 600],
  ["Arizona", "AZ", 850],
  ["New York", "NY", 120],
  ["Georgia", "GA", 300],
  ["Maryland", "MD", 206],
  ["North Carolina", "NC", 270],
  ["Oregon", "OR", 970],
  ["Connecticut", "CT", 60],
] as const;

export interface PostalAddress {
  street: string;
  town: string;
  state: string;
  stateCode: string;
  zip: string;
}

export interface Hospital {
  name: string;
  /** What staff call it: its initials, or its name without "Hospital". */
  short: string;
  place: PostalAddress;
}

function fill(random: Random, template: string): string {
  return expand(template, {
    choose: (count) => random.below(count),
    slot: (name) => (name === "surname" ? drawPerson(random).last : random.pick(ROOTS) + random.pick(ENDINGS)),
  });
}

/** An address, most often in the home state. With `home`, always there. */
export function drawPlace(random: Random, home = false): PostalAddress {
  const [state, stateCode, zipPrefix] = home ? STATES[0] : zipf(random, STATES, 1.5);
  const street = "[|||North |West |E. |S. ][{surname}|{town}|Main|Maple|Lake|Mill|College|Prospect]";
  return {
    street: `${random.between(10, 9800)} ${fill(random, `${street} [Street|Avenue|Road|Drive|Blvd|Lane|Pkwy|Ave]`)}`,
    town: fill(random, "[{town}|{town}|{town}|[North|East|Port|New|Mount] {town}|{town} [Falls|Heights|Springs]]"),
    state,
    stateCode,
    zip: String(zipPrefix * 100 + random.between(1, 799)).padStart(5, "0"),
  };
}

export function drawHospital(random: Random, place: PostalAddress = drawPlace(random)): Hospital {
  const saint = "St. [Aldric|Brannock|Corwin|Elowen|Isaura|Maelis|Odran|Senara][|'s]";
  const stem = fill(random, `[${place.town}|${place.town}|{town} [Valley|County|Lakes]|{surname}-{town}|${saint}]`);
  const kind = fill(
    random,
    "[Hospital|[Memorial|General|Community|University] Hospital|[|Regional ]Medical Center|Clinic|Health Center]",
  );
  const name = `${stem} ${kind}`;
  const initials = name.replace(/[^A-Z]/g, "");
  const short = initials.length > 2 && random.chance(0.5) ? initials : name.replace(/ (Hospital|Medical Center)$/, "");
  return { name, short, place };
}
