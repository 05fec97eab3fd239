import { exp } from "../../src/lib/core/math.ts";
import type { Random } from "../../src/lib/core/random.ts";
import { weighted } from "../grammar.ts";

const HISTOLOGIES = [
  ["ductal", 52],
  ["dcis", 12],
  ["lobular", 12],
  ["mixed", 6],
  ["mucinous", 4],
  ["tubular", 3],
  ["micropapillary", 3],
  ["papillary", 2],
  ["metaplastic", 2],
  ["apocrine", 2],
  ["medullary", 2],
] as const;

export type Histology = (typeof HISTOLOGIES)[number][0];

/** Three dimensions in millimetres, the largest first. */
export type Size = [number, number, number];

export interface Tumour {
  side: "left" | "right";
  /** Position on the clock face, in half hours. */
  clock: number;
  /** Centimetres from the nipple. */
  distance: number;
  histology: Histology;
  /** Nottingham grade; nuclear grade for carcinoma in situ. */
  grade: number;
  /** Nottingham scores for tubules, nuclei and mitoses. */
  scores: readonly number[];
  /** Growth patterns of the ductal carcinoma in situ; none when there is none. */
  patterns: string[];
  sizes: Record<"pathology" | "mammogram" | "ultrasound" | "mri", Size>;
  /** Percentages of stained nuclei. */
  er: number;
  pr: number;
  ki67: number;
  /** The immunohistochemistry score, 0 to 3. A score of 2 is settled by FISH. */
  her2Score: number;
  her2: boolean;
  positiveNodes: number;
  /** The one positive node holds 2 mm of tumour or less. */
  micrometastasis: boolean;
  vascularInvasion: boolean;
}

const GRADES: Partial<Record<Histology, number[]>> = {
  lobular: [1, 2, 2, 2],
  mucinous: [1, 1, 2],
  tubular: [1],
  micropapillary: [2, 3],
  papillary: [1, 2],
  metaplastic: [3],
  apocrine: [2, 3],
  medullary: [3],
};
const SCORES = [
  ["221", "211", "121"],
  ["321", "321", "322", "222", "331"],
  ["333", "332", "323"],
];
const ALWAYS_LUMINAL: Histology[] = ["lobular", "mixed", "mucinous", "tubular", "papillary"];
const NEVER_LUMINAL: Histology[] = ["metaplastic", "apocrine", "medullary"];

export function drawTumour(random: Random): Tumour {
  const histology = weighted<Histology>(random, HISTOLOGIES);
  const grade = random.pick(GRADES[histology] ?? [1, 2, 2, 3, 3]);
  const side = random.chance(0.51) ? "left" : "right";
  // Most tumours lie in the upper outer quadrant, which is mirrored between the sides.
  const leftClock = random.chance(0.35) ? random.between(1, 2) : random.between(1, 12);
  const hour = side === "left" ? leftClock : 12 - leftClock || 12;
  const typical = histology === "tubular" ? 8 : 12 + 3 * grade;
  const largest = Math.min(72, Math.max(5, Math.round(typical * exp(0.55 * random.normal()))));
  const spreads = histology !== "dcis" && histology !== "tubular" && random.chance(Math.min(0.7, largest / 65));
  const inSitu = histology === "dcis" || (histology !== "lobular" && random.chance(0.7));
  const patterns = ["solid", "cribriform", grade === 3 ? "comedo" : "papillary", "micropapillary"];
  const positiveNodes = spreads ? random.pick([1, 1, 1, 1, 2, 2, 3, 4, 6, 11]) : 0;
  return {
    side,
    clock: hour + (random.chance(0.15) ? 0.5 : 0),
    distance: random.between(2, 10),
    histology,
    grade,
    scores: [...drawScores(random, histology, grade)].map(Number),
    patterns: inSitu ? random.shuffled(patterns).slice(0, random.between(1, 2)) : [],
    sizes: {
      pathology: drawSize(random, largest),
      mammogram: drawSize(random, largest * (0.8 + 0.35 * random.next())),
      ultrasound: drawSize(random, largest * (0.75 + 0.3 * random.next())),
      mri: drawSize(random, largest * (0.95 + 0.35 * random.next())),
    },
    ...drawReceptors(random, histology, grade),
    ki67: random.between(...([3, 12, 10, 28, 30, 85].slice(2 * grade - 2, 2 * grade) as [number, number])),
    positiveNodes,
    micrometastasis: positiveNodes === 1 && random.chance(0.3),
    vascularInvasion: histology !== "dcis" && random.chance(spreads ? 0.55 : 0.04 * (grade - 1)),
  };
}

export function drawTumourThat(random: Random, fits: (tumour: Tumour) => boolean): Tumour {
  const tumour = drawTumour(random);
  return fits(tumour) ? tumour : drawTumourThat(random, fits);
}

function drawScores(random: Random, histology: Histology, grade: number): string {
  if (histology === "tubular") return "111";
  return histology === "lobular" ? ["311", "321"][grade - 1] : random.pick(SCORES[grade - 1]);
}

export function drawSize(random: Random, largest: number): Size {
  const second = largest * (0.6 + 0.35 * random.next());
  return [Math.round(largest), Math.round(second), Math.round(second * (0.65 + 0.35 * random.next()))];
}

function drawReceptors(
  random: Random,
  histology: Histology,
  grade: number,
): Pick<Tumour, "er" | "pr" | "her2" | "her2Score"> {
  const luminal = ALWAYS_LUMINAL.includes(histology);
  const positive = luminal || (!NEVER_LUMINAL.includes(histology) && random.chance([1, 0.92, 0.55][grade - 1]));
  const mayAmplify = ["ductal", "micropapillary", "apocrine"].includes(histology);
  const her2 = mayAmplify && random.chance([0, 0.15, 0.35][grade - 1]);
  return {
    er: positive ? random.pick([100, 99, 98, 95, 95, 90, 90, 85, 80, 70, 100 - 28 * grade]) : 0,
    pr: positive && random.chance(0.82) ? 5 * random.between(2, 19) : 0,
    her2,
    her2Score: random.pick(her2 ? [3, 3, 2] : [0, 0, 1, 1, 2]),
  };
}

/** The quadrant, or the half of the breast for a tumour that lies on the line between two. */
export function regionOf({ side, clock }: Tumour): string {
  const hour = clock % 12;
  const vertical = hour % 6 === 3 ? "" : hour < 3 || hour > 9 ? "upper" : "lower";
  const horizontal = hour % 6 === 0 ? "" : hour < 6 === (side === "left") ? "outer" : "inner";
  return `${vertical} ${horizontal}`.trim();
}
