import { admissionOn, has, illness } from "../course.ts";
import type { Dictation, Exam, Visit } from "../dictation.ts";
import { adrenals, liver } from "./body.ts";
import { lyticLesions } from "./bones.ts";
import { brain } from "./brain.ts";
import { acuteLungs, devices, nodeStation, pleura, primaryNoun } from "./chest.ts";
import { lesion } from "./lesions.ts";
import { describe, glance, incidental } from "./organs.ts";

const CONTRAST = "{7-12}0 [mL|cc] [of |][Omnipaque 350|Isovue-370|iohexol|Optiray 320|iopamidol|Visipaque]";
const DOSE =
  "[|||. Scanner: {ctScanner}|. Limited by {scanLimit}|. DLP {210-1150} mGy-cm|. CTDIvol {4-18}.{0-9} mGy|. [Automated exposure control|Iterative reconstruction] was used to limit dose]";
const STAGING =
  "[restaging|[evaluate|assess] [response to therapy|treatment response|for progression|disease status]|[surveillance|follow-up][| imaging]|{chestSymptom}[| since {recent}], [restaging|evaluate extent of disease]|{chestSymptom} and {chestSign}, [question|exclude] {chestConcern}]";

function technique(region: string): string {
  return `[[axial|helical|multidetector] [CT |]images of the ${region} were [obtained|acquired] [after|following] ${CONTRAST}[| IV| intravenously]|CT of the ${region} with ${CONTRAST}][||, with [coronal and sagittal|multiplanar] [reformats|reconstructions]]${DOSE}`;
}

/** Returns whether there is an embolus. */
function emboli(d: Dictation): boolean {
  const embolism = illness(d.patient, d.day, "embolism");
  if (!embolism) return false;
  const known = d.prior && d.prior.day >= embolism.from;
  d.find(
    "Pulmonary arteries",
    "[there are |]filling defects [in|within] [segmental|segmental and subsegmental] [branches|arteries] of the {where}[|, without right heart strain|, with an RV/LV ratio of 0.{7-9}]",
    { where: embolism.lobe },
  );
  d.conclude(
    `${known ? "[persistent|known]" : "acute"} {where} pulmonary [emboli|embolism]`,
    { where: embolism.lobe },
    0,
  );
  d.urgent ||= !known;
  return true;
}

function thorax(d: Dictation, name: string): void {
  d.view("chest CT", name);
  devices(d);
  if (!emboli(d) && name === "chest CTA") {
    d.find(
      "Pulmonary arteries",
      "[opacification is [adequate|good|diagnostic] ({250-520} HU), and there is no|no] [pulmonary arterial |]filling defect [to|through] the [segmental|subsegmental] level",
    );
    d.conclude("[no [evidence of |acute |]pulmonary embol[ism|us]|negative for PE]", {}, 0);
  }
  const mass = { ...lesion(d, "primary"), noun: primaryNoun(d) };
  d.find(
    "Lungs",
    "[[the|the known|the primary] {shape} {lobe} {noun}{image} measures|[there is a|a] {shape} {noun} in the {lobe}{image}, measuring] {size}{change}",
    mass,
  );
  d.conclude("{trend}{lobe} [{noun}|primary tumor|malignancy|neoplasm][||, {size}|, measuring {size}]", mass);
  if (has(d.patient, "lung", d.day)) {
    const nodules = lesion(d, "lung");
    d.find(
      "Lungs",
      "[multiple|several|scattered] [solid|noncalcified] nodules are {seen} in the {otherSide} lung, [the largest|measuring up to] {size}{change}",
      nodules,
    );
    d.conclude("{trend}[pulmonary|contralateral lung] metastases", nodules);
  }
  if (!acuteLungs(d))
    d.deny(
      "Lungs",
      "[acute consolidation|pneumonia|superimposed infection]",
      "lymphangitic [spread|carcinomatosis]",
      "edema",
    );
  incidental(d, "lungs");
  glance(d, "airways");
  pleura(d);
  const node = { ...lesion(d, "node"), station: nodeStation(d) };
  d.find(
    "Mediastinum",
    "[a|an index|the largest|a representative] {station} [lymph |]node{image} measures {size}[ in short axis| short axis|]{change}",
    node,
  );
  d.mention(
    "Mediastinum",
    "[smaller|additional] [{side} hilar and {otherSide} paratracheal|bilateral mediastinal|{side} hilar and contralateral mediastinal] nodes are {seen}[|, with no axillary adenopathy]",
  );
  if (d.random.chance(0.5)) d.conclude("{trend}mediastinal [lymphadenopathy|adenopathy|nodal disease]", node);
  d.deny("Mediastinum", "{absentOnChestCt}", "{absentOnChestCt}");
  glance(d, "heart", "vessels");
  if (d.random.chance(0.4)) glance(d, "aorta", "thyroid");
  glance(d, "muscles");
}

function chest(d: Dictation, name: string): void {
  thorax(d, name);
  if (has(d.patient, "liver", d.day)) liver(d);
  adrenals(d);
  if (!lyticLesions(d, "thoracic", "rib")) glance(d, "chestWall");
}

function abdomen(d: Dictation, name: string): void {
  d.view("abdominal CT", name);
  liver(d);
  describe(d, "gallbladder");
  glance(d, "spleen", "pancreas");
  adrenals(d);
  describe(d, "kidneys", "bowel");
  d.deny(
    "Peritoneum",
    "[retroperitoneal|abdominopelvic|mesenteric] [adenopathy|lymphadenopathy]",
    "[ascites|free fluid]",
    "[free air|omental nodularity|peritoneal implant]",
    "{absentInAbdomen}",
  );
  d.deny("Bowel", "{absentInAbdomen}", "{absentInAbdomen}");
  if (d.chart.filter) d.find("Vessels", "an infrarenal IVC filter is in place");
  glance(d, "abdominalVessels", "bladder", d.patient.person.sex);
  if (d.admission && d.random.chance(0.25)) d.find("Pelvis", "a Foley catheter is in place");
}

const admitted =
  (inside: number, outside: number) =>
  ({ patient, day }: Visit): number =>
    admissionOn(patient, day) ? inside : outside;

export const CT: Exam[] = [
  {
    title: "[CT chest with contrast|CT thorax w/ contrast|Chest CT with IV contrast]",
    reason: STAGING,
    technique: technique("[chest|thorax]"),
    weight: admitted(10, 45),
    dictate: (d) => chest(d, "chest CT"),
  },
  {
    title: "[CT chest, abdomen and pelvis with contrast|CT chest/abd/pelvis w contrast|CT CAP with IV contrast]",
    reason: STAGING,
    technique: technique("chest, abdomen and pelvis"),
    weight: admitted(3, 24),
    dictate(d) {
      const name = "CT of the chest, abdomen and pelvis";
      thorax(d, name);
      const chestPrior = d.prior;
      abdomen(d, name);
      // The skeleton as a whole can only be compared with a study that covered all of it.
      if (d.prior?.day !== chestPrior?.day) d.prior = undefined;
      if (!lyticLesions(d, "thoracic", "rib", "lumbar", "pelvis", "hip"))
        d.deny("Bones", "[suspicious|aggressive|destructive] [osseous|bone] lesion", "acute fracture");
    },
  },
  {
    title: "[CT angiogram chest|CTA chest, PE protocol|CT pulmonary angiography]",
    reason:
      "[acute |sudden |worsening ]{acuteSymptom}[| and elevated D-dimer|, Wells score {4-6}], [rule out|evaluate for|concern for] [PE|pulmonary embolism]",
    technique: technique("chest[, timed for the pulmonary arteries,| in the pulmonary arterial phase]"),
    weight: (visit) => (illness(visit.patient, visit.day, "embolism") ? 200 : admitted(25, 4)(visit)),
    dictate: (d) => chest(d, "chest CTA"),
  },
  {
    title: "[CT abdomen and pelvis with contrast|CT abd/pelvis w contrast]",
    reason:
      "{abdomenSymptom}[| for {2-9} days| since {recent}][|, evaluate for [metastases|obstruction|acute process]]",
    technique: technique("abdomen and pelvis"),
    weight: admitted(18, 12),
    dictate(d) {
      abdomen(d, "abdominal CT");
      if (has(d.patient, "pleura", d.day))
        d.find("Lung bases", "a {side} pleural effusion is partly [imaged|included]");
      if (!lyticLesions(d, "lumbar", "pelvis", "hip")) glance(d, "lumbar");
      d.otherwise(
        "no [acute [abnormality|process|finding]|[evidence of |]metastatic disease] in the abdomen or pelvis",
      );
    },
  },
  {
    title: "[CT head without contrast|CT brain w/o contrast|Noncontrast head CT]",
    reason:
      "{headSymptom}[| since {recent}| after {mishap}][|, [rule out|evaluate for] [bleed|hemorrhage|mass|stroke]]",
    technique:
      "[axial|contiguous|helical] [5 mm |]images [from the skull base to the vertex|of the head|through the brain] without contrast[||. DLP {720-1100} mGy-cm|. CTDIvol {45-62}.{0-9} mGy]",
    weight: admitted(25, 9),
    dictate(d) {
      d.view("head CT");
      d.cite(d.chart.studies.get("brain MRI"));
      brain(d);
    },
  },
  {
    title: "[CT neck with contrast|CT soft tissue neck]",
    reason: "[hoarseness|dysphagia|neck fullness|stridor|globus sensation][|, evaluate for adenopathy]",
    technique: technique("neck"),
    weight: () => 2,
    dictate(d) {
      d.view("neck CT");
      d.find(
        "Aerodigestive tract",
        "the [nasopharynx, oropharynx, hypopharynx and larynx|epiglottis, valleculae and piriform sinuses|pharyngeal mucosa and glottis] are {normal}",
      );
      d.deny(
        "Lymph nodes",
        "[cervical|jugular chain] [adenopathy|lymphadenopathy]",
        "[abscess|fluid collection]",
        "parapharyngeal mass",
      );
      describe(d, "neck", "thyroid", "sinuses", "cervical");
      d.find("Upper chest", "[known |]mediastinal adenopathy is partly [imaged|included]");
      d.otherwise("no [neck mass or cervical adenopathy|evidence of metastatic disease in the neck]");
    },
  },
];
