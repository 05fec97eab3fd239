import { listed } from "../../../src/lib/core/wording.ts";
import { admissionOn, burden, has, illness } from "../course.ts";
import type { Dictation, Exam } from "../dictation.ts";
import { adrenals, liver } from "./body.ts";
import { boneLesions } from "./bones.ts";
import { acuteLungs, devices, nodeStation, pleura, primaryNoun } from "./chest.ts";
import { lesion, noteSpread } from "./lesions.ts";
import { incidental } from "./organs.ts";

const VEIN =
  "[intravenously|IV|via the [right|left] antecubital vein|through a vein in the [right|left] [hand|forearm]][| by {technologist}, CNMT]";

/** Uptake follows the size of the cancer; `share` is the lesion's avidity beside the primary's. */
function uptake(d: Dictation, share: number): string {
  const suv = (day: number): string => (share * (8 + (d.patient.salt % 90) / 10) * burden(d.patient, day)).toFixed(1);
  const template = `[SUV max|maximum SUV|SUVmax] [of |]{now}${d.prior ? "[, previously {was}| ({was} on {priorDate})]" : ""}`;
  return d.say(template, { now: suv(d.day), was: suv(d.prior?.day ?? d.day) });
}

function skeleton(d: Dictation, activity: string): void {
  const sites = boneLesions(d, "thoracic", "rib", "lumbar", "pelvis", "hip");
  if (!sites.length) {
    d.find(
      "Skeleton",
      `[there is no|no] [suspicious|focal suspicious] ${activity} [in the [axial or appendicular |]skeleton|to suggest osseous metastasis]`,
    );
    return;
  }
  noteSpread(d, "bone");
  const course = !d.prior
    ? ""
    : has(d.patient, "bone", d.prior.day)
      ? ", in the same distribution as on {before}"
      : ", new since {before}";
  d.find("Skeleton", `[focal|intense|abnormal] ${activity} is {seen} in {sites}${course}`, { sites: listed(sites) });
  d.conclude(
    `${course.includes("new") ? "new " : ""}[osseous|skeletal|bone] ${sites.length > 1 ? "metastases" : "metastasis"}[| involving {sites}]`,
    { sites: listed(sites) },
  );
}

function pet(d: Dictation): void {
  d.view("PET/CT");
  d.cite(d.chart.studies.get("chest CT"));
  d.sections.set(
    "Radiopharmaceutical",
    d.say(
      `{9-15}.{0-9} mCi [of |][F-18 FDG|18F-fluorodeoxyglucose] ${VEIN}. [Blood|Serum|Fingerstick] glucose [was |]{78-168} mg/dL`,
    ),
  );
  d.find(
    "Head and neck",
    "[there is no hypermetabolic cervical [node|adenopathy]|no abnormal uptake is {seen} in the neck][|, and activity in the [salivary glands|tonsils|vocal cords|extraocular muscles] is physiologic]",
  );
  const mass = { ...lesion(d, "primary"), noun: primaryNoun(d), suv: uptake(d, 1) };
  d.find(
    "Lungs",
    "[the|the known] {size} {lobe} {noun}{image} [is hypermetabolic, with|is FDG avid, with|shows] {suv}",
    mass,
  );
  d.conclude(
    "{trend}[hypermetabolic|FDG-avid] {lobe} [{noun}|malignancy|primary tumor][ with| and] [mediastinal nodal metastases|avid mediastinal nodes]",
    mass,
  );
  acuteLungs(d);
  d.find(
    "Mediastinum",
    "[avid|hypermetabolic] {side} hilar and bilateral mediastinal nodes [are present, including|include] a {station} node with {suv}",
    { station: nodeStation(d), suv: uptake(d, 0.7) },
  );
  if (has(d.patient, "lung", d.day)) {
    const nodules = lesion(d, "lung");
    d.find("Lungs", "[mildly|faintly] avid nodules in the {otherSide} lung measure up to {size}{change}", nodules);
    d.conclude("{trend}pulmonary metastases", nodules);
  }
  if (has(d.patient, "pleura", d.day)) pleura(d);
  devices(d);
  if (has(d.patient, "liver", d.day)) liver(d);
  else d.find("Liver", "[hepatic|liver] [uptake|activity] is [homogeneous|physiologic][|, with mean SUV 2.{0-8}]");
  adrenals(d);
  d.mention(
    "Bowel",
    "[physiologic|expected] [activity|tracer activity] is {seen} in the [bowel and urinary tract|kidneys, ureters, bladder and bowel|gastrointestinal and genitourinary tracts]",
  );
  for (const name of ["gallbladder", "vessels", "kidneys"] as const) incidental(d, name);
  skeleton(d, "[FDG uptake|hypermetabolism|metabolic activity]");
}

export const NM: Exam[] = [
  {
    title: "[PET/CT skull base to mid thigh|FDG PET-CT, tumor imaging|NM PET/CT whole body]",
    reason:
      "[[evaluate|assess] [extent of disease|metabolic activity|for distant metastases]|[staging|evaluation] to guide treatment strategy]",
    technique:
      "[emission|PET] images [from the skull base to the [mid |proximal ]thighs|from orbits to thighs] were [acquired|obtained] {55-75} minutes after injection, with [low-dose|unenhanced] CT for attenuation correction[| and localization]",
    weight: ({ patient, day }) => (admissionOn(patient, day) ? 0 : 62),
    dictate: pet,
  },
  {
    title: "[NM bone scan whole body|Whole body bone scintigraphy|Bone scan]",
    reason:
      "[[back|hip|shoulder] {painSymptom}|[rib|diffuse bone] pain|elevated alkaline phosphatase|hypercalcemia], [evaluate for|rule out] [osseous|bone|skeletal] metastases",
    technique:
      "[anterior and posterior |]whole body [planar |delayed ]images were [obtained|acquired] [about |]{2-4} hours after injection[|, with spot views of the [ribs|pelvis|skull]]",
    weight: () => 24,
    dictate(d) {
      d.view("bone scan");
      d.cite(d.chart.studies.get("chest CT"));
      d.sections.set(
        "Radiopharmaceutical",
        d.say(`{20-27}.{0-9} mCi [of |][Tc-99m MDP|technetium-99m medronate|Tc-99m HDP] ${VEIN}`),
      );
      skeleton(d, "[radiotracer uptake|tracer accumulation|osteoblastic activity]");
      d.find(
        "Joints",
        "[mild|symmetric|low-grade] [periarticular |]uptake in the [shoulders|knees|shoulders and knees|sternoclavicular joints|feet and wrists] is [degenerative|typical of arthritis|likely degenerative]",
      );
      d.find(
        "Soft tissues",
        "[both kidneys and the bladder are visualized|[renal|urinary] [excretion|activity] is [physiologic|{normal}]][|, and there is no abnormal soft tissue uptake]",
      );
      d.otherwise("no [scintigraphic |]evidence of [osseous|skeletal|bone] [metastases|metastatic disease]");
    },
  },
  {
    title: "[NM lung ventilation and perfusion|V/Q scan]",
    reason: "{acuteSymptom}, [evaluate for|rule out] [PE|pulmonary embolism]",
    technique: "a ventilation study was followed by perfusion images in [multiple|six|eight] projections",
    weight: ({ patient, day }) => (has(patient, "pleura", day) ? 0 : admissionOn(patient, day) ? 60 : 5),
    dictate(d) {
      d.view("V/Q scan");
      d.cite(d.chart.studies.get("chest radiograph"));
      d.sections.set(
        "Radiopharmaceutical",
        d.say(
          `[{10-20} mCi xenon-133 gas|{30-40} mCi Tc-99m DTPA aerosol] by inhalation and {3-5}.{0-9} mCi Tc-99m [MAA|macroaggregated albumin] ${VEIN}`,
        ),
      );
      d.find(
        "Findings",
        "a matched [ventilation and perfusion |]defect in the {lobe} corresponds to the known [tumor|cancer]",
      );
      const embolism = illness(d.patient, d.day, "embolism");
      if (embolism)
        d.find("Findings", "there are two large, wedge-shaped mismatched perfusion defects in the {where}", {
          where: embolism.lobe,
        });
      else
        d.deny("Findings", "[mismatched|unmatched] [segmental |]perfusion defect", "[significant |]tracer retention");
      d.conclude(`${embolism ? "high" : "low"} probability [for|of] pulmonary embolism[| by modified PIOPED criteria]`);
      d.urgent = embolism !== undefined;
    },
  },
  {
    title: "[NM myocardial perfusion SPECT|Nuclear stress test]",
    reason:
      "[chest pain|exertional dyspnea|abnormal EKG|palpitations|atypical angina], [evaluate for|rule out] ischemia",
    technique:
      "[gated |]SPECT images were [obtained|acquired] at rest and after [regadenoson|Lexiscan|adenosine|treadmill exercise on the Bruce protocol], supervised by Dr. {clinician}",
    weight: ({ chart }) => (chart.studies.has("stress test") ? 0 : 5),
    dictate(d) {
      d.view("stress test");
      d.sections.set(
        "Radiopharmaceutical",
        d.say("Tc-99m [sestamibi|tetrofosmin], {8-11}.{0-9} mCi at rest and {26-33}.{0-9} mCi at stress"),
      );
      const wall = d.random.chance(0.25) && d.random.pick(["inferior", "anteroseptal", "inferolateral", "apical"]);
      d.find(
        "Findings",
        wall
          ? `there is a small reversible defect in the ${wall} wall`
          : "there is no [fixed or reversible|stress-induced] perfusion defect[|, allowing for diaphragmatic attenuation]",
      );
      d.find(
        "Findings",
        "[wall motion and thickening are normal|there is no hypokinesis or dyskinesis], and the [left ventricular ejection fraction|LVEF] is {52-71}%",
      );
      d.conclude(
        wall
          ? `mild ${wall} ischemia with preserved systolic function`
          : "[normal myocardial perfusion|no ischemia or infarction][| with normal systolic function]",
      );
    },
  },
];
