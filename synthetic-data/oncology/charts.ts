import { range } from "../../src/lib/core/collections.ts";
import type { Document } from "../../src/lib/corpus/corpus.ts";
import type { Cancer } from "./cancer.ts";
import { chartOf } from "./cohort.ts";
import { composer } from "./compose.ts";
import type { Site } from "./habits.ts";
import type { OncologyPatient } from "./patient.ts";
import { finalStageOf } from "./staging.ts";
import type { Histology } from "./tumour.ts";

type Status = "positive" | "negative";

/** One breast's cancer as it truly is. Size and stage are those at surgery, or by ultrasound where there was none. */
interface CancerRecord {
  laterality: "left" | "right";
  histology: Histology;
  er: Status;
  pr: Status;
  /** It is not tested in carcinoma in situ. */
  her2: Status | null;
  grade: number;
  size_mm: number;
  t: string;
  n: string;
  m: string;
  stage: string;
}

const CIRCUMSTANCES = {
  relative: ({ kin }) => kin,
  bilateral: ({ second }) => second?.later === false,
  recurrence: ({ second }) => second?.later,
  addendum: ({ mistake }) => mistake,
  neoadjuvant: ({ cancer }) => cancer.treatment.neoadjuvant,
  metastatic: ({ metastasis }) => metastasis?.later === false,
  relapse: ({ metastasis }) => metastasis?.later,
} satisfies Record<string, (patient: OncologyPatient) => unknown>;

type Circumstance = keyof typeof CIRCUMSTANCES;

interface OncologyChart {
  patient: string;
  /** In date order, and without annotation noise. */
  documents: Document[];
  /** The first diagnosed first. */
  cancers: CancerRecord[];
  circumstances: Circumstance[];
}

/** Mentions of each label that a document is allowed at the least. The published rates leave little room for some. */
const LEAST_MENTIONS = 5;

/**
 * Patients' documents with their true records, in the habits of one site or of each in turn. None of the patients is
 * in a site's corpus or pool. A shorter list is the beginning of a longer one.
 */
export function oncologyCharts(options: { seed: number; patients: number; site?: Site }): OncologyChart[] {
  const { seed, patients, site } = options;
  const composers = { A: composer("A", seed, 0, LEAST_MENTIONS), B: composer("B", seed, 1, LEAST_MENTIONS) };
  return range(patients).map((index) => {
    const encounters = chartOf(seed, index);
    const { patient } = encounters[0];
    const { cancer, second } = patient;
    return {
      patient: patient.id,
      documents: encounters.map(composers[site ?? (index % 2 ? "B" : "A")]),
      cancers: (second ? [cancer, second.cancer] : [cancer]).map(recordOf),
      circumstances: (Object.keys(CIRCUMSTANCES) as Circumstance[]).filter((name) => CIRCUMSTANCES[name](patient)),
    };
  });
}

function recordOf(cancer: Cancer): CancerRecord {
  const { side, histology, er, pr, her2, grade, sizes } = cancer.tumour;
  const { group, ...categories } = finalStageOf(cancer);
  const status = (positive: boolean): Status => (positive ? "positive" : "negative");
  return {
    laterality: side,
    histology,
    er: status(er > 0),
    pr: status(pr > 0),
    her2: histology === "dcis" ? null : status(her2),
    grade,
    size_mm: sizes[cancer.treatment.surgery ? "pathology" : "ultrasound"][0],
    ...categories,
    stage: group,
  };
}
