import type { Random } from "../../src/lib/core/random.ts";
import { weighted } from "../grammar.ts";
import { type Day, workingDay } from "../identity/dates.ts";
import { type Cancer, drawCancer } from "./cancer.ts";
import { drawSize, drawTumour, drawTumourThat, type Tumour } from "./tumour.ts";

/** What befalls a patient, beyond one cancer that is treated and does not return. */
export interface DiseaseCourse {
  cancer: Cancer;
  /** A cancer of the other breast, found at the same time or years later. */
  second?: { cancer: Cancer; later: boolean };
  /** When distant metastases were biopsied: just after diagnosis, or years later. */
  metastasis?: { day: Day; later: boolean };
  /** What a report of the first cancer got wrong, and the tumour as it was reported. */
  mistake?: { field: (typeof MISTAKES)[number]; tumour: Tumour };
}

export const MISTAKES = ["er", "pr", "her2", "size"] as const;

type Draw = (random: Random, birth: Day, mammogram: Day) => DiseaseCourse;

const isInvasive = ({ histology }: Tumour): boolean => histology !== "dcis";
const isLuminal = (tumour: Tumour): boolean => isInvasive(tumour) && tumour.er > 0 && !tumour.her2;
const isEarly = ({ sizes, positiveNodes }: Tumour): boolean => sizes.pathology[0] <= 20 && !positiveNodes;
const mayMetastasise = (tumour: Tumour): boolean => isInvasive(tumour) && tumour.sizes.pathology[0] > 20;
/** After the last routine follow-up. */
const yearsAfter = (random: Random, { dates }: Cancer): Day => workingDay(dates.endocrine + random.between(730, 1000));

const single: Draw = (random, ...when) => ({ cancer: drawCancer(random, drawTumour(random), ...when) });

/** Both breasts are removed. The second tumour is small and luminal, so that the first decides the drugs. */
const bilateral: Draw = (random, ...when) => {
  const first = drawCancer(random, drawTumourThat(random, isLuminal), ...when);
  const { side, positiveNodes, micrometastasis, sizes } = first.tumour;
  const tumour = drawTumourThat(random, (each) => each.side !== side && isLuminal(each) && isEarly(each));
  const treatment = { ...first.treatment, surgery: "mastectomy" as const, dissectedNodes: 0, radiation: false };
  const extensive = {
    dissectedNodes: positiveNodes && !micrometastasis ? random.between(11, 22) : 0,
    radiation: positiveNodes > 1 || sizes.pathology[0] > 50,
  };
  return {
    cancer: { ...first, treatment: { ...treatment, ...extensive } },
    second: { cancer: { ...first, tumour, treatment }, later: false },
  };
};

const recurrence: Draw = (random, birth, mammogram) => {
  const cancer = drawCancer(random, drawTumourThat(random, isInvasive), birth, mammogram);
  const tumour = drawTumourThat(random, (each) => each.side !== cancer.tumour.side && isEarly(each));
  return { cancer, second: { cancer: drawCancer(random, tumour, birth, yearsAfter(random, cancer)), later: true } };
};

const metastatic: Draw = (random, ...when) => {
  const tumour = drawTumourThat(random, mayMetastasise);
  const { treatment, ...found } = drawCancer(random, tumour, ...when);
  const withheld = { surgery: null, regimen: null, neoadjuvant: false, radiation: false, recurrenceScore: null };
  return {
    cancer: { ...found, tumour, treatment: { ...treatment, ...withheld } },
    metastasis: { day: workingDay(found.dates.biopsy + random.between(12, 20)), later: false },
  };
};

const relapse: Draw = (random, ...when) => {
  const cancer = drawCancer(random, drawTumourThat(random, mayMetastasise), ...when);
  return { cancer, metastasis: { day: yearsAfter(random, cancer), later: true } };
};

const COURSES: [Draw, number][] = [
  [single, 79],
  [bilateral, 6],
  [recurrence, 6],
  [metastatic, 5],
  [relapse, 4],
];

export function drawCourse(random: Random, birth: Day, mammogram: Day): DiseaseCourse {
  const course = weighted(random, COURSES)(random, birth, mammogram);
  const { tumour } = course.cancer;
  if (course.second || course.metastasis || !isInvasive(tumour) || !random.chance(0.14)) return course;
  const field = random.pick(MISTAKES.filter((each) => each !== "her2" || tumour.her2Score !== 2));
  const [size] = tumour.sizes.pathology;
  const wrong = {
    er: { er: tumour.er ? 0 : 90 },
    pr: { pr: tumour.pr ? 0 : 60 },
    her2: { her2: !tumour.her2, her2Score: tumour.her2 ? 1 : 3 },
    size: { sizes: { ...tumour.sizes, pathology: drawSize(random, size > 20 ? size - 9 : size + 7) } },
  };
  return { ...course, mistake: { field, tumour: { ...tumour, ...wrong[field] } } };
}
