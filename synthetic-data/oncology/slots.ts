import { sum } from "../../src/lib/core/math.ts";
import { Random } from "../../src/lib/core/random.ts";
import { ageOn, calendarOf, formatDate, workingDay } from "../identity/dates.ts";
import { formatName } from "../identity/names.ts";
import type { Encounter } from "./cohort.ts";
import type { OncologyPatient, Regimen } from "./patient.ts";
import { MORPHOLOGY } from "./text/morphology.ts";

/** Templates for the unlabelled facts of one document. A name that scripts use twice gives the same fact twice. */
export function slotsOf(encounter: Encounter, dateFormat: string): Record<string, string> {
  const { patient, day, kind } = encounter;
  const operated = day >= patient.dates.surgery;
  const dates = { ...patient.dates, birth: patient.birth, today: day, signed: workingDay(day + 3) };
  const random = new Random(patient.recordNumber, kind);
  return {
    ...Object.fromEntries(Object.entries(dates).map(([name, date]) => [`${name}Date`, formatDate(date, dateFormat)])),
    ...personSlots(patient),
    ...tumourSlots(patient),
    ...treatmentSlots(patient),
    ...specimenSlots(patient),
    age: `${ageOn(patient.birth, day)}`,
    accession: `S${calendarOf(day).year % 100}-${random.between(1000, 48000)}`,
    stage: operated ? "{finalStage}" : "{clinicalStage}",
    tnm: operated ? (patient.treatment.sentinelNodes ? "{finalTnm}" : "{pT}") : "{clinicalTnm}",
    healing: kind === "postop" ? "[clean and intact|well approximated|healing well]" : "[well healed|soft and flat]",
    basis: operated ? "pathologic" : "clinical",
  };
}

function personSlots(patient: OncologyPatient): Record<string, string> {
  const { person, conditions, births, recordNumber } = patient;
  const random = new Random(recordNumber, "body");
  const [height, index] = [random.between(150, 178), random.between(200, 360) / 10];
  const drugs = conditions.map(({ drug }) => drug);
  return {
    name: formatName(person, "First Last"),
    filedName: formatName(person, "Last, First"),
    first: person.first,
    Ms: `Ms. ${person.last}`,
    mrn: `${recordNumber}`,
    town: patient.town,
    outside: patient.outsideHospital,
    pcp: `Dr. ${patient.primaryDoctor}`,
    menopausal: patient.postmenopausal ? "postmenopausal" : "premenopausal",
    parity: `G${births + random.pick([0, 0, 1])}P${births}`,
    children: ["no children", "one child", "two children", "three children", "four children"][births],
    conditions: conditions.map(({ name }) => name).join(", "),
    problems: conditions.map(({ name }) => `- ${name[0].toUpperCase()}${name.slice(1)} (noted {2003-2010})`).join("\n"),
    drugs: drugs.join("; "),
    drugList: drugs.map((drug) => `- ${drug[0].toUpperCase()}${drug.slice(1)}, Disp: {1-3} mo, Rfl: {0-5}`).join("\n"),
    firstCondition: conditions[0].name,
    height: `${height}`,
    weight: ((index * height * height) / 10000).toFixed(1),
    bmi: index.toFixed(1),
  };
}

function tumourSlots({ tumour, recordNumber }: OncologyPatient): Record<string, string> {
  const random = new Random(recordNumber, "assays");
  const ratio = (tumour.her2 ? random.between(23, 58) : random.between(10, 16)) / 10;
  const controls = random.between(18, 22) / 10;
  const [tubules, nuclei, mitoses] = tumour.scores;
  const inSitu = tumour.histology === "dcis";
  return {
    other: tumour.side === "left" ? "right" : "left",
    lesion: inSitu ? "[group|area|cluster] of calcifications" : "mass",
    guidance: inSitu ? "stereotactic" : "[ultrasound-guided|US-guided|ultrasound guided]",
    erPercent: `${tumour.er}%`,
    prPercent: `${tumour.pr}%`,
    ki67: `${tumour.ki67}%`,
    her2Score: tumour.her2Score ? `${tumour.her2Score}+` : "0",
    fishRatio: ratio.toFixed(1),
    fishCopies: (ratio * controls).toFixed(1),
    fishControls: controls.toFixed(1),
    tubules: `${tubules}`,
    nuclei: `${nuclei}`,
    mitoses: `${mitoses}`,
    mitoticCount: `${random.between(8 * mitoses - 7, 8 * mitoses - 2)}`,
    score: `${sum(tumour.scores)}`,
    patterns: tumour.patterns.join(" and "),
    morphology: MORPHOLOGY[tumour.histology],
    vascular: tumour.vascularInvasion ? "[present|identified]" : "[not identified|absent|not seen]",
  };
}

const REGIMENS: Record<Regimen, [name: string, course: string]> = {
  TC: ["[docetaxel and cyclophosphamide|Taxotere and Cytoxan|TC]", "every 3 weeks for 4 cycles"],
  "AC-T": [
    "[dose-dense doxorubicin and cyclophosphamide|dose-dense Adriamycin and Cytoxan|ddAC]",
    "every 2 weeks for 4 cycles, followed by 12 weekly doses of [paclitaxel|Taxol]",
  ],
  TH: [
    "[paclitaxel and trastuzumab|Taxol and Herceptin]",
    "weekly for 12 weeks, then the antibody alone to complete a year",
  ],
  TCHP: [
    "[docetaxel, carboplatin, trastuzumab and pertuzumab|TCHP|Taxotere, carboplatin, Herceptin and Perjeta]",
    "every 3 weeks for 6 cycles, then antibody therapy alone to complete a year",
  ],
};

function treatmentSlots({ tumour, treatment }: OncologyPatient): Record<string, string> {
  const { surgery, sentinelNodes, dissectedNodes, regimen } = treatment;
  const positiveSentinels = Math.min(tumour.positiveNodes, 3);
  const conserving = surgery === "lumpectomy";
  const axilla = dissectedNodes
    ? " and axillary [lymph node |]dissection"
    : " [with|and] sentinel [lymph |]node biopsy";
  return {
    surgery: conserving ? "[lumpectomy|partial mastectomy|wide local excision]" : "[|total |simple ]mastectomy",
    operation: `{surgery}${sentinelNodes ? axilla : ""}`,
    sentinelNodes: `${sentinelNodes}`,
    positiveSentinels: `${positiveSentinels}`,
    dissectedNodes: `${dissectedNodes}`,
    positiveDissected: `${tumour.positiveNodes - positiveSentinels}`,
    positiveNodes: `${tumour.positiveNodes}`,
    allNodes: `${sentinelNodes + dissectedNodes}`,
    recurrenceScore: `${treatment.recurrenceScore}`,
    regimen: regimen ? REGIMENS[regimen][0] : "",
    course: regimen ? REGIMENS[regimen][1] : "",
    endocrine: treatment.endocrine ?? "",
    target: conserving ? "breast" : "chest wall",
    dose:
      conserving && !tumour.positiveNodes ? "[4256 cGy|42.56 Gy] in 16 fractions" : "[5000 cGy|50 Gy] in 25 fractions",
  };
}

function specimenSlots({ tumour, treatment, recordNumber }: OncologyPatient): Record<string, string> {
  const random = new Random(recordNumber, "specimen");
  const [length, width, depth] =
    treatment.surgery === "lumpectomy"
      ? tumour.sizes.pathology.map((mm, axis) => mm + random.between(36 - 7 * axis, 42 - 7 * axis))
      : [random.between(180, 260), random.between(140, 180), tumour.sizes.pathology[2] + random.between(25, 40)];
  const margins =
    treatment.surgery === "lumpectomy"
      ? ["anterior", "posterior", "superior", "inferior", "medial", "lateral"]
      : ["deep"];
  return {
    specimenSize: `${[length, width, depth].map((mm) => (mm / 10).toFixed(1)).join(" x ")} cm`,
    specimenWeight: `${Math.round((length * width * depth) / 2000)}`,
    margin: random.pick(margins),
    clearance: `${random.between(2, 9)} mm`,
    fixation: `${random.between(12, 48)}`,
    deposit: `${random.between(3, 12)} mm`,
    cores: `${random.between(3, 8)}`,
    clip: random.pick(["ribbon", "coil", "wing", "barbell", "hourglass", "ring", "cork", "top-hat", "butterfly"]),
  };
}
