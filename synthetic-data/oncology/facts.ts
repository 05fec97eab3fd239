import { ageOn, dayOf } from "../identity/dates.ts";
import { type Encounter, REPORTS, VISITS } from "./cohort.ts";
import { MISTAKES } from "./course.ts";

/** Nobody wrote "HER2-low" much before this. */
const HER2_LOW_SINCE = dayOf(2021, 1, 1);

/** What a script's conditions can ask about. */
export function factsOf({ patient, kind, day, cancer, contra, amended }: Encounter): Record<string, boolean> {
  const { tumour, treatment, dates } = cancer;
  const invasive = tumour.histology !== "dcis";
  return {
    ...Object.fromEntries([...REPORTS, ...VISITS].map((name) => [name, name === kind])),
    ...Object.fromEntries(MISTAKES.map((field) => [`wrong_${field}`, field === patient.mistake?.field])),
    amended: amended !== undefined,
    alone: !contra,
    bilateral: contra?.dates.biopsy === dates.biopsy,
    prior: contra !== undefined && contra.dates.biopsy < dates.biopsy,
    metastatic: !treatment.surgery,
    planning: kind === "consult" || kind === "postop" || kind === "radonc",
    operated: treatment.surgery !== null && day >= dates.surgery,
    treated: treatment.surgery !== null && day > dates.endocrine,
    invasive,
    inSitu: tumour.patterns.length > 0,
    ductal: tumour.histology === "ductal",
    lobular: tumour.histology === "lobular",
    lowGrade: tumour.grade === 1,
    highGrade: tumour.grade === 3,
    left: tumour.side === "left",
    large: tumour.sizes.mammogram[0] > 30,
    er: tumour.er > 0,
    her2: tumour.her2,
    fish: invasive && tumour.her2Score === 2,
    her2Low: invasive && !tumour.her2 && tumour.her2Score > 0 && day >= HER2_LOW_SINCE,
    tripleNegative: invasive && !tumour.er && !tumour.pr && !tumour.her2,
    nodes: tumour.positiveNodes > 0,
    micro: tumour.micrometastasis,
    vascular: tumour.vascularInvasion,
    sentinel: treatment.sentinelNodes > 0,
    dissection: treatment.dissectedNodes > 0,
    lumpectomy: treatment.surgery === "lumpectomy",
    assay: treatment.recurrenceScore !== null,
    chemo: treatment.regimen !== null,
    neoadjuvant: treatment.neoadjuvant,
    chemoBegun: treatment.regimen !== null && day > dates.chemo,
    anthracycline: treatment.regimen === "AC-T",
    weekly: treatment.regimen === "TH",
    radiation: treatment.radiation,
    tamoxifen: treatment.endocrine === "tamoxifen",
    inhibitor: tumour.er > 0 && cancer.postmenopausal,
    postmenopausal: cancer.postmenopausal,
    elderly: ageOn(patient.birth, dates.mammogram) >= 76,
    retired: ageOn(patient.birth, dates.mammogram) >= 65,
    parous: patient.births > 0,
    palpable: cancer.palpable,
    mri: cancer.hadMri,
    travels: patient.recordNumber % 3 === 0,
    emergency: patient.recordNumber % 7 < 3,
    curious: patient.recordNumber % 13 < 4,
    heritage: patient.recordNumber % 11 < 6,
    allergic: patient.recordNumber % 5 < 4,
    family: patient.kin !== undefined,
  };
}
