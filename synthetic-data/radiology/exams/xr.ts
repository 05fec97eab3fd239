import { admissionOn, has, illness } from "../course.ts";
import type { Dictation, Exam } from "../dictation.ts";
import { drawSide } from "../patient.ts";
import { boneLesions, lyticLesions } from "./bones.ts";
import { acuteLungs, devices, pleura, primaryNoun } from "./chest.ts";
import { lesion } from "./lesions.ts";
import { describe, focus, glance, type OrganName } from "./organs.ts";

const MASS_CHANGE = {
  first: "",
  new: "",
  larger: "[, larger than on|, increased since|, more conspicuous than on] {before}",
  smaller: "[, smaller than on|, decreased since|, less conspicuous than on] {before}",
  stable: "[, unchanged from|, similar to|, not appreciably changed since|, stable since] {before}",
};

function chest(d: Dictation): void {
  d.view("chest radiograph", d.say("[chest radiograph|chest x-ray|CXR]"));
  if (!d.prior || d.random.chance(0.15)) d.cite(d.chart.studies.get("chest CT"));
  if (d.random.chance(0.2))
    d.find(
      "Quality",
      "[[limited|degraded|compromised|hampered] by {filmLimit}|{filmLimit} noted|suboptimal due to {filmLimit}]",
    );
  devices(d);
  const mass = { ...lesion(d, "primary"), noun: primaryNoun(d) };
  d.find(
    "Lungs",
    `[[the known|the patient's known|a] {lobe} {noun} [measures|spans] [about|approximately|roughly] {size}|[there is a|a] {shape} {size} opacity [in|projecting over] the {lobe}[||| at the site of the known [tumor|malignancy|cancer]]|[a|the] {shape} {lobe} {noun} is {seen}|{shape} {lobe} {noun}]${MASS_CHANGE[mass.kind]}`,
    mass,
  );
  d.conclude(
    "{trend}[{lobe}|{side} lung] {noun}[|||, [consistent with|corresponding to|in keeping with] [the |]known [malignancy|lung cancer|neoplasm|carcinoma]]",
    mass,
  );
  const acute = acuteLungs(d);
  if (has(d.patient, "lung", d.day))
    d.find(
      "Lungs",
      "[small|faint|several small] [nodules|nodular opacities] [are {seen} in|project over] the {otherSide} lung[|, better assessed by CT|, suspicious for metastases]",
    );
  if (!acute)
    d.deny(
      "Lungs",
      "[focal |lobar |superimposed |acute ][consolidation|pneumonia|airspace disease]",
      "[pulmonary|overt|interstitial] edema",
      "vascular congestion",
      "{absentInChest}",
    );
  glance(d, "lungs");
  pleura(d);
  glance(d, "heart");
  if (d.random.chance(0.1))
    d.find(
      "Mediastinum",
      "[there is |][fullness|prominence|lobulation] of the {side} [hilum|hilar contour|hilum and paratracheal stripe][|, likely adenopathy|, in keeping with nodal disease]",
    );
  glance(d, "aorta");
  if (!lyticLesions(d, "rib") && !boneLesions(d, "thoracic").length) glance(d, "chestWall");
  glance(d, "chestSurface");
  if (!acute && d.random.chance(0.2))
    d.conclude(
      "no [evidence of |radiographic evidence of |][superimposed |][pneumonia|pneumonia or edema|consolidation]",
      {},
      2,
    );
}

function portableReason(d: Dictation): string {
  if (illness(d.patient, d.day, "respiratory failure"))
    return "[respiratory failure|hypoxic respiratory failure] and {feverSymptom}";
  if (illness(d.patient, d.day, "pneumonia")) return "{feverSymptom} [and|with] {chestSymptom}";
  return "{chestSymptom}[| and {abdomenSymptom}| and {chestSign}]";
}

function joint(name: OrganName, weight: number, views: string): Exam {
  return {
    title: `[XR {s} ${name}|{s} ${name} radiographs|X-ray ${name}, {s}]`,
    reason: `{s} ${name} {painSymptom}[|, evaluate for fracture|, rule out metastasis]`,
    technique: `${views} [views|projections|radiographs] of the {s} ${name}[| were obtained]`,
    weight: ({ patient, day }) => (admissionOn(patient, day) ? 0 : weight),
    facts: (d) => ({ s: (name === "hip" && d.patient.boneSites.hip?.split(" ")[0]) || drawSide(d.random) }),
    dictate(d) {
      d.view(`${d.facts.s} ${name} radiographs`);
      d.deny(
        "Bones",
        "[acute |displaced |acute displaced ]fracture",
        "[dislocation|subluxation|malalignment]",
        "{absentInLimb}",
      );
      const metastasis = name === "hip" && lyticLesions(d, "hip");
      if (!metastasis)
        d.deny(
          "Bones",
          "[lytic|destructive|aggressive|suspicious] [bone |osseous |]lesion",
          "cortical [erosion|destruction]",
          "{absentInLimb}",
        );
      focus(d, name);
      d.find(
        "Soft tissues",
        "[the [surrounding |overlying |periarticular |]soft tissues are {normal}|[mild|minimal] soft tissue swelling is {seen}|no radiopaque foreign body]",
      );
      d.conclude(
        `no [acute |]fracture${metastasis ? "" : "[| or destructive lesion]"} [of|in] the {s} ${name}[|. If pain persists, [MRI|a bone scan] would be more sensitive]`,
      );
    },
  };
}

export const XR: Exam[] = [
  {
    title: "[XR chest 2 views|Chest PA and lateral|Chest radiograph, two views|Chest X-ray]",
    reason:
      "[{chestSymptom}|{chestSymptom} and {chestSign}|{chestSymptom} since {recent}|{chestSymptom} [while|when|after] {activity}|{chestSymptom} despite {coughRemedy}[| since {recent}]|{chestSymptom} since {occasion} [on {recent}|in {homeTown}]|[new|worsening|persistent] {chestSymptom}][|, [evaluate for|rule out|r/o|assess for|exclude|query] {chestConcern}]",
    technique:
      "[PA and lateral|frontal and lateral|upright PA and lateral|two] [views|radiographs] of the chest[| were obtained]",
    weight: ({ patient, day }) => (admissionOn(patient, day) ? 0 : 60),
    dictate: chest,
  },
  {
    title: "[XR chest portable|Portable chest|Chest AP, 1 view|Chest single view]",
    reason: "{complaint}[|, [evaluate|assess] for [interval change|{chestConcern}]|, hospital day {stay}]",
    technique:
      "[single |][portable|bedside] [AP|frontal|semi-upright AP] [view|radiograph] of the chest[| at {examTime}]",
    weight: ({ patient, day }) => (admissionOn(patient, day) ? 130 : 0),
    facts: (d) => ({ complaint: d.say(portableReason(d)), stay: d.day - (d.admission?.from ?? d.day) + 1 }),
    dictate: chest,
  },
  {
    title: "[XR abdomen|KUB|Abdomen, supine and upright]",
    reason:
      "{abdomenSymptom}[| for {2-6} days| on opioids| since {recent}][|, [evaluate for|rule out] [obstruction|ileus]]",
    technique: "[AP|frontal] [views|radiographs] of the abdomen[| and pelvis]",
    weight: ({ patient, day }) => (admissionOn(patient, day) ? 14 : 4),
    dictate(d) {
      d.view("abdominal radiograph");
      if (d.admission && d.random.chance(0.35)) {
        d.find(
          "Bowel",
          "[gas-filled|mildly dilated|distended] loops of small bowel measure up to 3.{1-9} cm, with gas [throughout the colon|in the colon and rectum]",
        );
        d.conclude("[findings favor|pattern suggests|probable] [adynamic |]ileus[| rather than obstruction]");
      } else {
        const stool = d.random.pick(["small", "moderate", "large"]);
        d.find(
          "Bowel",
          "[the bowel gas pattern is [nonobstructive|{normal}]|no dilated loops of bowel are {seen}], with a {stool} [amount|volume] of [stool|fecal material] in the colon",
          { stool },
        );
        d.conclude("[nonobstructive bowel gas pattern|no [evidence of |]obstruction][|, with {stool} stool burden]", {
          stool,
        });
      }
      d.deny(
        "Peritoneum",
        "[free air|pneumoperitoneum|free intraperitoneal gas]",
        "[pneumatosis|portal venous gas]",
        "[volvulus|megacolon|thumbprinting|bezoar|fecaloma]",
      );
      if (d.chart.filter) d.find("Soft tissues", "an IVC filter projects to the right of the lumbar spine");
      describe(d, "abdominalFilm");
      if (!lyticLesions(d, "lumbar", "pelvis", "hip")) glance(d, "lumbar");
    },
  },
  {
    title: "[XR lumbar spine|Lumbosacral spine, 3 views|L-spine radiographs]",
    reason: "[low back|back|lumbar] {painSymptom}",
    technique: "AP, lateral and [coned-down|spot] [lumbosacral |]views[| of the lumbar spine]",
    weight: ({ patient, day }) => (admissionOn(patient, day) ? 0 : 4),
    dictate(d) {
      d.view("lumbar spine radiographs");
      if (!lyticLesions(d, "lumbar"))
        d.find(
          "Bones",
          "[the |]vertebral body heights are [maintained|preserved][| and the pedicles are intact|, without destructive lesion]",
        );
      d.deny("Bones", "{absentInSpine}");
      focus(d, "lumbar");
      d.mention("Soft tissues", "the [paraspinal|prevertebral] soft tissues are {normal}");
      d.otherwise(
        "no [acute |compression |]fracture [of|in] the lumbar spine[|. MRI is more sensitive for metastatic disease]",
      );
    },
  },
  joint("hip", 4, "AP and [frog-leg|cross-table] lateral"),
  joint("shoulder", 3, "[Grashey, axillary and scapular Y|internal and external rotation]"),
  joint("knee", 2.5, "AP, lateral and [sunrise|Merchant|oblique]"),
  joint("wrist", 1, "PA, lateral and [oblique|scaphoid]"),
  joint("ankle", 1, "AP, mortise and lateral"),
];
