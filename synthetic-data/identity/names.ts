import type { Random } from "../../src/lib/core/random.ts";
import { weighted, zipf } from "../grammar.ts";
import { ORIGINS } from "./origins.ts";

export type Sex = "female" | "male";

export interface Person {
  sex: Sex;
  first: string;
  /** A middle initial without its full stop, or "". */
  middle: string;
  last: string;
}

export type NameStyle = "First Last" | "First M. Last" | "Last, First" | "LAST, FIRST M" | "F. Last" | "Last";

export function drawPerson(random: Random, sex: Sex = random.chance(0.5) ? "female" : "male"): Person {
  const origin = weighted(random, ORIGINS);
  const surname = zipf(random, origin.surnames, 0.45);
  const second = random.chance(0.04) ? random.pick(weighted(random, ORIGINS).surnames) : surname;
  return {
    sex,
    first: zipf(random, origin[sex], 1.1),
    middle: random.chance(0.7) ? random.pick([..."AABCDEEFGHJJKLLMMNPRRSTW"]) : "",
    last: second === surname ? surname : `${surname}-${second}`,
  };
}

export function formatName({ first, middle, last }: Person, style: NameStyle): string {
  const names: Record<NameStyle, string> = {
    "First Last": `${first} ${last}`,
    "First M. Last": middle ? `${first} ${middle}. ${last}` : `${first} ${last}`,
    "Last, First": `${last}, ${first}`,
    "LAST, FIRST M": `${last}, ${first} ${middle}`.trimEnd().toUpperCase(),
    "F. Last": `${first[0]}. ${last}`,
    Last: last,
  };
  return names[style];
}
