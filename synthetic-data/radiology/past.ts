import { range } from "../../src/lib/core/collections.ts";
import type { Random } from "../../src/lib/core/random.ts";
import { zipf } from "../grammar.ts";
import { type Day, workingDay } from "../identity/dates.ts";
import { drawPerson, type Person } from "../identity/names.ts";
import type { Hospital } from "../identity/places.ts";
import { institution } from "./institution.ts";
import {
  ALLERGENS,
  EXPOSURES,
  FAMILY_DISEASES,
  HABITS,
  KIN,
  LANGUAGES,
  OCCUPATIONS,
  OPERATIONS,
} from "./vocabulary/life.ts";
import { SPECIALTIES } from "./vocabulary/problems.ts";

/** Care given before the cancer. Its strings are templates. */
export interface Care {
  name: string;
  day: Day;
  doctor: Person;
  hospital: Hospital;
}

/** A patient's life apart from the cancer, of which each history tells a little. */
export interface Past {
  problems: (Care & { physician: string; treatment?: string })[];
  operations: Care[];
  kin: { relation: string; person: Person }[];
  /** Who in the family died of what, and when. */
  loss: { relation: string; disease: string; day: Day };
  occupation: string;
  exposure: string;
  habit: string;
  quit: Day;
  allergen: string;
  /** Absent where no interpreter is needed. */
  language?: string;
}

/** Flatter than Zipf's 1, as these lists hold only the head of medicine's vocabulary. */
const EXPONENT = 0.3;

export function fromTail<T>(random: Random, items: readonly T[]): T {
  return zipf(random, items, EXPONENT);
}

function several<T>(random: Random, items: readonly T[], draws: number): T[] {
  return [...new Set(range(draws).map(() => fromTail(random, items)))];
}

export function drawPast(random: Random, surname: string, diagnosis: Day): Past {
  const { clinicians, outside } = institution();
  const care = (name: string, years: number): Care => ({
    name,
    day: workingDay(diagnosis - random.between(40, 365 * years)),
    doctor: random.pick(clinicians),
    hospital: fromTail(random, outside),
  });
  return {
    // One condition of a specialty, so that no two contradict each other.
    problems: several(random, SPECIALTIES, random.between(6, 12)).map(({ physician, conditions }) => {
      const { name, treatments } = fromTail(random, conditions);
      return { ...care(name, 4), physician, treatment: treatments.length ? fromTail(random, treatments) : undefined };
    }),
    operations: several(random, OPERATIONS, random.between(2, 4)).map((name) => care(name, 15)),
    kin: range(2).map(() => {
      const person = drawPerson(random);
      return {
        relation: zipf(random, KIN[person.sex]),
        person: random.chance(0.5) ? { ...person, last: surname } : person,
      };
    }),
    loss: {
      relation: random.pick(["mother", "father", "aunt", "uncle"]),
      disease: fromTail(random, FAMILY_DISEASES),
      day: diagnosis - random.between(2000, 12_000),
    },
    occupation: fromTail(random, OCCUPATIONS),
    exposure: fromTail(random, EXPOSURES),
    habit: zipf(random, HABITS),
    quit: diagnosis - random.between(10, 7000),
    allergen: fromTail(random, ALLERGENS),
    language: random.chance(0.12) ? fromTail(random, LANGUAGES) : undefined,
  };
}
