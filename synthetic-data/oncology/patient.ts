import { distinct, range } from "../../src/lib/core/collections.ts";
import type { Random } from "../../src/lib/core/random.ts";
import { zipf } from "../grammar.ts";
import { ageOn, type Day, dayOf, workingDay } from "../identity/dates.ts";
import { drawPerson, type Person } from "../identity/names.ts";
import { drawHospital, drawPlace } from "../identity/places.ts";
import { CONDITIONS, type Condition } from "./text/conditions.ts";
import { drawTumour, type Tumour } from "./tumour.ts";

export type Regimen = "TC" | "AC-T" | "TH" | "TCHP";

interface Treatment {
  surgery: "lumpectomy" | "mastectomy";
  sentinelNodes: number;
  /** Nodes in the axillary dissection; 0 without one. */
  dissectedNodes: number;
  /** The 21-gene recurrence score, where it was ordered. */
  recurrenceScore: number | null;
  regimen: Regimen | null;
  radiation: boolean;
  endocrine: string | null;
}

type Milestone = "mammogram" | "ultrasound" | "biopsy" | "mri" | "surgery" | "chemo" | "radiation" | "endocrine";

export interface OncologyPatient {
  id: string;
  person: Person;
  birth: Day;
  recordNumber: number;
  town: string;
  outsideHospital: string;
  primaryDoctor: string;
  postmenopausal: boolean;
  births: number;
  palpable: boolean;
  hadMri: boolean;
  familyHistory: boolean;
  conditions: Condition[];
  tumour: Tumour;
  treatment: Treatment;
  /** When each step was taken or begun, or would have been. */
  dates: Record<Milestone, Day>;
}

export function drawPatient(random: Random, id: string): OncologyPatient {
  const tumour = drawTumour(random);
  const mammogram = workingDay(dayOf(2011, 1, 3) + random.below(6 * 365));
  const birth = mammogram - random.between(20 * 365, 42 * 365) - random.between(20 * 365, 42 * 365) - 30;
  const age = ageOn(birth, mammogram);
  const postmenopausal = age > 52;
  const treatment = drawTreatment(random, tumour, age, postmenopausal);
  const conditions = range(random.between(2, 3 + Math.floor(age / 12))).map(() => zipf(random, CONDITIONS, 0.55));
  return {
    id,
    person: drawPerson(random, "female"),
    birth,
    recordNumber: random.between(1_000_000, 9_999_999),
    town: drawPlace(random, true).town,
    outsideHospital: drawHospital(random).name,
    primaryDoctor: drawPerson(random).last,
    postmenopausal,
    births: random.pick([0, 1, 2, 2, 2, 3, 3, 4]),
    palpable: tumour.histology !== "dcis" && tumour.sizes.pathology[0] > random.between(14, 30),
    hadMri: tumour.histology === "lobular" || random.chance(0.6),
    familyHistory: random.chance(0.35),
    conditions: distinct(conditions),
    tumour,
    treatment,
    dates: drawDates(random, mammogram, treatment),
  };
}

function drawTreatment(random: Random, tumour: Tumour, age: number, postmenopausal: boolean): Treatment {
  const { histology, positiveNodes, er, her2, grade } = tumour;
  const [size] = tumour.sizes.pathology;
  const surgery = size > 40 || random.chance(0.28) ? "mastectomy" : "lumpectomy";
  const dissected = positiveNodes > (surgery === "mastectomy" ? 0 : 2);
  const assayed = histology !== "dcis" && histology !== "tubular" && er && !her2 && !positiveNodes && age < 76;
  const recurrenceScore = assayed && size > 5 ? random.between(9 * grade - 6, 13 * grade + 1) : null;
  const inhibitor = random.pick(["anastrozole", "anastrozole", "letrozole", "letrozole", "exemestane"]);
  return {
    surgery,
    sentinelNodes:
      histology === "dcis" && surgery === "lumpectomy" ? 0 : Math.max(random.between(2, 4), Math.min(positiveNodes, 3)),
    dissectedNodes: dissected ? random.between(11, 22) : 0,
    recurrenceScore,
    regimen: age < 76 ? regimenFor(tumour, recurrenceScore) : null,
    radiation: surgery === "lumpectomy" || positiveNodes > 1 || size > 50,
    endocrine: er ? (postmenopausal ? inhibitor : "tamoxifen") : null,
  };
}

function regimenFor({ histology, sizes, her2, er, positiveNodes }: Tumour, score: number | null): Regimen | null {
  const [size] = sizes.pathology;
  if (histology === "dcis" || (size <= 5 && !positiveNodes)) return null;
  if (her2) return positiveNodes || size > 20 ? "TCHP" : "TH";
  if (positiveNodes > 1 || (!er && (size > 10 || positiveNodes))) return "AC-T";
  return !er || positiveNodes || (score ?? 0) > 25 ? "TC" : null;
}

const WEEKS: Record<Regimen, number> = { TC: 12, "AC-T": 20, TH: 12, TCHP: 18 };

function drawDates(
  random: Random,
  mammogram: Day,
  { regimen, radiation: irradiated }: Treatment,
): OncologyPatient["dates"] {
  const after = (day: Day, least: number, most: number): Day => workingDay(day + random.between(least, most));
  const ultrasound = after(mammogram, 1, 9);
  const biopsy = after(ultrasound, 1, 6);
  const surgery = after(biopsy, 20, 31);
  const chemo = after(surgery, 29, 33);
  const radiation = after(regimen ? chemo + 7 * WEEKS[regimen] : surgery + 14, 24, 32);
  const endocrine = irradiated ? after(radiation, 50, 60) : regimen ? radiation : after(surgery, 26, 32);
  return { mammogram, ultrasound, biopsy, mri: after(biopsy, 5, 8), surgery, chemo, radiation, endocrine };
}
