import type { Random } from "../../src/lib/core/random.ts";
import { ageOn, type Day, workingDay } from "../identity/dates.ts";
import { drawSize, type Tumour } from "./tumour.ts";

export type Regimen = "TC" | "AC-T" | "TH" | "TCHP";

interface Treatment {
  /** None for a cancer that was metastatic when found. */
  surgery: "lumpectomy" | "mastectomy" | null;
  sentinelNodes: number;
  /** Nodes in the axillary dissection; 0 without one. */
  dissectedNodes: number;
  /** The 21-gene recurrence score, where it was ordered. */
  recurrenceScore: number | null;
  regimen: Regimen | null;
  /** The regimen came before surgery. */
  neoadjuvant: boolean;
  radiation: boolean;
  endocrine: string | null;
}

type Milestone = "mammogram" | "ultrasound" | "biopsy" | "mri" | "surgery" | "chemo" | "radiation" | "endocrine";

/** The cancer of one breast, from its detection to the end of its treatment. */
export interface Cancer {
  tumour: Tumour;
  palpable: boolean;
  hadMri: boolean;
  postmenopausal: boolean;
  treatment: Treatment;
  /** When each step was taken or begun, or would have been. */
  dates: Record<Milestone, Day>;
}

export function drawCancer(random: Random, tumour: Tumour, birth: Day, mammogram: Day): Cancer {
  const age = ageOn(birth, mammogram);
  const postmenopausal = age > 52;
  const treatment = drawTreatment(random, tumour, age, postmenopausal);
  const [size] = tumour.sizes.pathology;
  const pathology = treatment.neoadjuvant ? drawSize(random, size * (0.1 + 0.35 * random.next())) : null;
  return {
    tumour: pathology ? { ...tumour, sizes: { ...tumour.sizes, pathology } } : tumour,
    palpable: tumour.histology !== "dcis" && size > random.between(14, 30),
    hadMri: tumour.histology === "lobular" || random.chance(0.6),
    postmenopausal,
    treatment,
    dates: drawDates(random, mammogram, treatment),
  };
}

function drawTreatment(random: Random, tumour: Tumour, age: number, postmenopausal: boolean): Treatment {
  const { histology, positiveNodes, micrometastasis, er, her2, grade } = tumour;
  const [size] = tumour.sizes.pathology;
  const surgery = size > 40 || random.chance(0.28) ? "mastectomy" : "lumpectomy";
  const neoadjuvant = histology !== "dcis" && (her2 || !er) && size > 20 && age < 76 && random.chance(0.75);
  const dissected = positiveNodes > (surgery === "mastectomy" || neoadjuvant ? 0 : 2) && !micrometastasis;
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
    neoadjuvant,
    radiation: surgery === "lumpectomy" || positiveNodes > (neoadjuvant ? 0 : 1) || size > 50,
    endocrine: er ? (postmenopausal ? inhibitor : "tamoxifen") : null,
  };
}

function regimenFor({ histology, sizes, her2, er, positiveNodes }: Tumour, score: number | null): Regimen | null {
  const [size] = sizes.pathology;
  if (histology === "dcis" || (size <= 5 && !positiveNodes)) return null;
  if (her2) return positiveNodes || size > 20 ? "TCHP" : "TH";
  if (positiveNodes > 1 || (!er && (size > 20 || positiveNodes))) return "AC-T";
  return !er || positiveNodes || (score ?? 0) > 25 ? "TC" : null;
}

const WEEKS: Record<Regimen, number> = { TC: 12, "AC-T": 20, TH: 12, TCHP: 18 };

function drawDates(random: Random, mammogram: Day, treatment: Treatment): Cancer["dates"] {
  const { regimen, neoadjuvant } = treatment;
  const after = (day: Day, least: number, most: number): Day => workingDay(day + random.between(least, most));
  const ultrasound = after(mammogram, 1, 9);
  const biopsy = after(ultrasound, 1, 6);
  const first = after(biopsy, 20, 31);
  const course = regimen ? 7 * WEEKS[regimen] : 0;
  const surgery = neoadjuvant ? after(first + course, 14, 28) : first;
  const chemo = neoadjuvant ? first : after(surgery, 29, 33);
  const radiation = after(Math.max(regimen ? chemo + course : 0, surgery + 14), 24, 32);
  const endocrine = treatment.radiation ? after(radiation, 50, 60) : regimen ? radiation : after(surgery, 26, 32);
  return { mammogram, ultrasound, biopsy, mri: after(biopsy, 5, 8), surgery, chemo, radiation, endocrine };
}
