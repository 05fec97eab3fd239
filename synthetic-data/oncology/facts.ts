import { ageOn } from "../identity/dates.ts";
import { type Encounter, REPORTS, VISITS } from "./cohort.ts";
import { regionOf } from "./tumour.ts";

/** What a script's conditions can ask about. */
export function factsOf({ patient, kind, day }: Encounter): Record<string, boolean> {
  const { tumour, treatment, dates } = patient;
  const invasive = tumour.histology !== "dcis";
  return {
    ...Object.fromEntries([...REPORTS, ...VISITS].map((name) => [name, name === kind])),
    operated: day >= dates.surgery,
    invasive,
    inSitu: tumour.patterns.length > 0,
    ductal: tumour.histology === "ductal",
    lobular: tumour.histology === "lobular",
    lowGrade: tumour.grade === 1,
    highGrade: tumour.grade === 3,
    left: tumour.side === "left",
    outer: regionOf(tumour).includes("outer"),
    large: tumour.sizes.pathology[0] > 30,
    er: tumour.er > 0,
    pr: tumour.pr > 0,
    her2: tumour.her2,
    fish: invasive && tumour.her2Score === 2,
    tripleNegative: invasive && !tumour.er && !tumour.her2,
    nodes: tumour.positiveNodes > 0,
    vascular: tumour.vascularInvasion,
    sentinel: treatment.sentinelNodes > 0,
    dissection: treatment.dissectedNodes > 0,
    lumpectomy: treatment.surgery === "lumpectomy",
    assay: treatment.recurrenceScore !== null,
    chemo: treatment.regimen !== null,
    anthracycline: treatment.regimen === "AC-T",
    weekly: treatment.regimen === "TH",
    radiation: treatment.radiation,
    tamoxifen: treatment.endocrine === "tamoxifen",
    inhibitor: tumour.er > 0 && patient.postmenopausal,
    postmenopausal: patient.postmenopausal,
    elderly: ageOn(patient.birth, dates.mammogram) >= 76,
    retired: ageOn(patient.birth, dates.mammogram) >= 65,
    parous: patient.births > 0,
    palpable: patient.palpable,
    mri: patient.hadMri,
    travels: patient.recordNumber % 3 === 0,
    emergency: patient.recordNumber % 7 < 3,
    allergic: patient.recordNumber % 5 < 3,
    family: patient.familyHistory,
  };
}
