import { distinct, range } from "../../src/lib/core/collections.ts";
import type { Random } from "../../src/lib/core/random.ts";
import { zipf } from "../grammar.ts";
import { type Day, dayOf, workingDay } from "../identity/dates.ts";
import { drawPerson, type Person } from "../identity/names.ts";
import { drawHospital, drawPlace } from "../identity/places.ts";
import { type Cancer, drawCancer } from "./cancer.ts";
import { type DiseaseCourse, drawCourse } from "./course.ts";
import { CONDITIONS, type Condition } from "./text/conditions.ts";
import { drawTumourThat } from "./tumour.ts";

export interface OncologyPatient extends DiseaseCourse {
  id: string;
  person: Person;
  birth: Day;
  recordNumber: number;
  town: string;
  outsideHospital: string;
  /** Surnames. */
  doctors: Record<"pcp" | "surgeon" | "radiologist" | "pathologist", string>;
  births: number;
  conditions: Condition[];
  /** A relative's breast cancer. */
  kin?: Cancer;
}

export function drawPatient(random: Random, id: string): OncologyPatient {
  const mammogram = workingDay(dayOf(2019, 1, 2) + random.below(4 * 365));
  const birth = mammogram - random.between(20 * 365, 42 * 365) - random.between(20 * 365, 42 * 365) - 30;
  const illnesses = random.between(2, 2 + Math.floor((mammogram - birth) / 365 / 20));
  const doctor = (): string => drawPerson(random).last;
  const kin = drawTumourThat(random, ({ histology }) => histology !== "dcis");
  return {
    id,
    person: drawPerson(random, "female"),
    birth,
    recordNumber: random.between(1_000_000, 9_999_999),
    town: drawPlace(random, true).town,
    outsideHospital: drawHospital(random).name,
    doctors: { pcp: doctor(), surgeon: doctor(), radiologist: doctor(), pathologist: doctor() },
    births: random.pick([0, 1, 2, 2, 2, 3, 3, 4]),
    conditions: distinct(range(illnesses).map(() => zipf(random, CONDITIONS, 0.35))),
    kin: random.chance(0.3) ? drawCancer(random, kin, birth, mammogram) : undefined,
    ...drawCourse(random, birth, mammogram),
  };
}
