import { has } from "../course.ts";
import type { Dictation, Exam } from "../dictation.ts";
import { adrenals, liver } from "./body.ts";
import { boneLesions, cement } from "./bones.ts";
import { brain } from "./brain.ts";
import { lesion } from "./lesions.ts";
import { describe, focus } from "./organs.ts";

function technique(region: string, sequences: string): string {
  return `[multiplanar, multisequence [MR |]imaging|${sequences} [images|sequences]] of the ${region} [at [1.5|3] T |on a {magnet} |]before and after [{11-19} mL [of |][MultiHance|Magnevist|gadoteridol|ProHance|gadolinium contrast]|{6-10} mL [of |][Gadavist|gadobutrol]][||. Limited by {scanLimit}|. Added {sequence} images]`;
}

type Level = "cervical" | "thoracic" | "lumbar";

function marrow(d: Dictation, level: Level): void {
  const [site] = level === "cervical" ? [] : boneLesions(d, level);
  if (!site) {
    d.find(
      "Marrow",
      "[vertebral body heights are [maintained|preserved]|there is no acute fracture], [and marrow signal is not suspicious|with no [suspicious|enhancing|aggressive] marrow lesion]",
    );
    return;
  }
  const values = { ...lesion(d, "bone"), where: site };
  d.find(
    "Marrow",
    "[an enhancing|a T1 hypointense, STIR hyperintense|a marrow-replacing] lesion in {where}{image} measures {size}{change}",
    values,
  );
  const epidural = d.patient.sizes.bone > 25;
  d.find(
    "Marrow",
    epidural
      ? "[tumor|enhancing tissue] [extends into|encroaches on] the ventral epidural space and [indents|flattens] the thecal sac"
      : "there is no [epidural extension|retropulsion or epidural tumor|extraosseous component]",
  );
  if (level === "lumbar") cement(d);
  d.conclude(
    `{trend}metastasis [in|involving] {where}, ${epidural ? "with" : "without"} epidural [extension|disease]`,
    values,
  );
  d.urgent = epidural && !d.prior;
}

function spine(level: Level, weight: number, pain: string): Exam {
  return {
    title: `[MRI ${level} spine with and without contrast|MR ${level} spine w/wo]`,
    reason: `${pain} {painSymptom}[|, with [numbness|radiculopathy|weakness|tingling]], [evaluate for|rule out|concern for] [metastases|${level === "lumbar" ? "cauda equina" : "cord"} compression|epidural disease]`,
    technique: technique(`${level} spine`, "sagittal and axial T1, T2 and STIR"),
    weight: ({ patient, day }) => weight * (has(patient, "bone", day) ? 2.5 : 1),
    dictate(d) {
      d.view(`${level} spine MRI`);
      marrow(d, level);
      d.find(
        "Cord",
        level === "lumbar"
          ? `the conus [medullaris |][terminates|ends] at ${["L1", "T12-L1", "L1-L2"][d.patient.salt % 3]} and [is normal in signal|has a normal contour]`
          : "the [spinal |]cord is normal in [signal|caliber and signal|signal and morphology][|, without [compression|syrinx|myelomalacia]]",
      );
      d.deny(
        "Cord",
        "[abnormal intradural|leptomeningeal|intramedullary] enhancement",
        "epidural [collection|abscess|hematoma]",
        "[discitis|arachnoiditis]",
        "{absentInSpine}",
      );
      d.deny("Marrow", "{absentInSpine}", "{absentInSpine}");
      focus(d, level);
      if (level === "lumbar") describe(d, "canal");
      d.mention(
        "Discs",
        "[there is no|no level shows] [severe|high-grade|critical] [stenosis|canal stenosis|canal compromise]",
      );
      d.find(
        "Soft tissues",
        level === "thoracic"
          ? "the [known |]{lobe} tumor is [partly|incompletely] [imaged|included]"
          : "the [paraspinal|paravertebral] [soft tissues|muscles] are {normal}",
      );
      d.otherwise(`no [evidence of |][metastatic disease|metastasis] [in|involving] the ${level} spine`);
    },
  };
}

export const MRI: Exam[] = [
  {
    title: "[MRI brain with and without contrast|MR head w/wo contrast|Brain MRI with gadolinium]",
    reason:
      "[{headSymptom}[| for {2-6} weeks| since {recent}], [evaluate for|rule out|assess for] [metastases|intracranial disease]|[screen for|assess for|evaluate for] [brain|intracranial] metastases|[new|worsening] {headSymptom}]",
    technique: technique(
      "brain",
      "[T1, T2, FLAIR, diffusion and susceptibility|sagittal T1, axial FLAIR, DWI and volumetric MPRAGE]",
    ),
    weight: ({ chart }) => (chart.known.has("brain") ? 160 : 65),
    dictate(d) {
      d.view("brain MRI");
      if (!d.prior) d.cite(d.chart.studies.get("head CT"));
      brain(d);
    },
  },
  spine("lumbar", 9, "low back"),
  spine("thoracic", 6, "mid back"),
  spine("cervical", 3, "neck"),
  {
    title: "[MRI abdomen with and without contrast|MR liver w/wo contrast]",
    reason: "{liverSymptom}, [evaluate for|assess for] [hepatic|liver and adrenal] metastases",
    technique: technique("abdomen", "in- and opposed-phase, HASTE, diffusion and dynamic"),
    weight: ({ patient, day }) => (has(patient, "liver", day) ? 16 : 4),
    dictate(d) {
      d.view("abdominal MRI");
      d.cite(d.chart.studies.get("abdominal CT"));
      liver(d);
      describe(d, "gallbladder", "pancreas", "spleen");
      adrenals(d);
      describe(d, "kidneys");
      d.deny("Peritoneum", "ascites", "[upper abdominal|periportal|retroperitoneal] adenopathy", "{absentInAbdomen}");
      d.otherwise("no [evidence of |][hepatic or adrenal metastasis|metastatic disease in the upper abdominal organs]");
    },
  },
];
