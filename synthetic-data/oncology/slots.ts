import { sum } from "../../src/lib/core/math.ts";
import { Random } from "../../src/lib/core/random.ts";
import { ageOn, calendarOf, formatDate, workingDay } from "../identity/dates.ts";
import { drawPerson, formatName } from "../identity/names.ts";
import type { Cancer } from "./cancer.ts";
import type { Encounter } from "./cohort.ts";
import type { OncologyPatient } from "./patient.ts";
import { MORPHOLOGY } from "./text/morphology.ts";
import { METASTASES, palliativeTherapy, REGIMENS } from "./text/therapies.ts";

/** Templates for the unlabelled facts of one document. A name that scripts use twice gives the same fact twice. */
export function slotsOf(encounter: Encounter, dateFormat: string): Record<string, string> {
  const { patient, day, kind, cancer } = encounter;
  const { recordNumber, birth, metastasis } = patient;
  const later = { signed: workingDay(day + 3), addendum: workingDay(day + 7), metastasis: metastasis?.day ?? day };
  const dates = { ...cancer.dates, birth, today: day, ...later };
  const own = (name: string): Random => new Random(recordNumber, cancer.tumour.side, name);
  const random = own(kind);
  const slots = {
    year: `${calendarOf(cancer.dates.biopsy).year}`,
    menopausal: cancer.postmenopausal ? "postmenopausal" : "premenopausal",
    age: `${ageOn(birth, day)}`,
    accession: `S${calendarOf(day).year % 100}-${random.between(1000, 48000)}`,
    healing: kind === "postop" ? "[clean and intact|well approximated|healing well]" : "[well healed|soft and flat]",
  };
  // Spreading this many keys is several times slower.
  return Object.assign(
    Object.fromEntries(Object.entries(dates).map(([name, date]) => [`${name}Date`, formatDate(date, dateFormat)])),
    personSlots(patient),
    tumourSlots(own("assays"), cancer),
    treatmentSlots(cancer),
    specimenSlots(own("specimen"), cancer),
    own("metastases").pick(METASTASES),
    slots,
  );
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
    ...Object.fromEntries(Object.entries(patient.doctors).map(([role, surname]) => [role, `Dr. ${surname}`])),
    friend: drawPerson(random, "female").first,
    parity: `G${births + random.pick([0, 0, 1])}P${births}`,
    children: ["no children", "one child", "two children", "three children", "four children"][births],
    conditions: conditions.map(({ name }) => name).join(", "),
    problems: conditions.map(({ name }) => `- ${name} (noted {2006-2018})`).join("\n"),
    drugs: drugs.join("; "),
    drugList: drugs.map((drug) => `- ${drug}, Disp: {1-3} mo, Rfl: {0-5}`).join("\n"),
    firstCondition: conditions[0].name,
    firstDrug: drugName(conditions[0].drug),
    lastCondition: conditions[conditions.length - 1].name,
    lastDrug: drugName(drugs[drugs.length - 1]),
    height: `${height}`,
    weight: ((index * height * height) / 10000).toFixed(1),
    bmi: index.toFixed(1),
  };
}

/** A prescription without its dose and directions. */
function drugName(prescription: string): string {
  return prescription.split(/ (?=[\d(]|as |with |twice|daily|nightly|weekly|every|topically)/)[0];
}

/** The Allred score's points for the share of stained nuclei and for their intensity, and the H-score. */
function stainScores(receptor: string, percent: number): Record<string, string> {
  const proportion = percent ? 2 + [10, 33, 66].filter((limit) => percent > limit).length : 0;
  const intensity = [0, 20, 69].filter((limit) => percent > limit).length;
  return {
    [`${receptor}Percent`]: `${percent}%`,
    [`${receptor}Intensity`]: ["absent", "weak", "moderate", "strong"][intensity],
    [`${receptor}Allred`]: `Allred [|score ]${proportion + intensity}[/8| of 8|]`,
    [`${receptor}Score`]: `[{${receptor}Percent}|{${receptor}Percent}${percent ? `, {${receptor}Intensity}` : ""}|{${receptor}Allred}|H-score ${percent * intensity}]`,
  };
}

function tumourSlots(random: Random, { tumour }: Cancer): Record<string, string> {
  const ratio = (tumour.her2 ? random.between(23, 58) : random.between(10, 16)) / 10;
  const controls = random.between(18, 22) / 10;
  const [tubules, nuclei, mitoses] = tumour.scores;
  const inSitu = tumour.histology === "dcis";
  return {
    other: tumour.side === "left" ? "right" : "left",
    lesion: inSitu ? "[group|area|cluster] of calcifications" : "mass",
    guidance: inSitu ? "stereotactic" : "[ultrasound-guided|US-guided|ultrasound guided]",
    ...stainScores("er", tumour.er),
    ...stainScores("pr", tumour.pr),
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

function treatmentSlots(cancer: Cancer): Record<string, string> {
  const { tumour, treatment } = cancer;
  const { surgery, sentinelNodes, dissectedNodes, regimen } = treatment;
  const positiveSentinels = Math.min(tumour.positiveNodes, 3);
  const conserving = surgery === "lumpectomy";
  const axilla = dissectedNodes
    ? " and axillary [lymph node |]dissection"
    : " [with|and] sentinel [lymph |]node biopsy";
  return {
    surgery: conserving
      ? "[lumpectomy|partial mastectomy|wide local excision|segmental mastectomy]"
      : "[|total |simple ]mastectomy",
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
    palliative: palliativeTherapy(cancer),
    endocrine: treatment.endocrine ?? "",
    target: surgery === "mastectomy" ? "chest wall" : "breast",
    dose:
      conserving && !tumour.positiveNodes ? "[4256 cGy|42.56 Gy] in 16 fractions" : "[5000 cGy|50 Gy] in 25 fractions",
  };
}

function specimenSlots(random: Random, { tumour, treatment }: Cancer): Record<string, string> {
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
    deposit: `${tumour.micrometastasis ? random.between(4, 18) / 10 : random.between(3, 12)} mm`,
    cores: `${random.between(3, 8)}`,
    clip: random.pick(["ribbon", "coil", "wing", "barbell", "hourglass", "ring", "cork", "top-hat", "butterfly"]),
  };
}
