import { has } from "../course.ts";
import type { Dictation } from "../dictation.ts";
import { lesion } from "./lesions.ts";
import { describe, glance } from "./organs.ts";

// Metastases of the upper abdomen, as each kind of scan shows them.

const LIVER_LOOKS: Record<string, string> = {
  CT: "[hypodense|hypoattenuating|low-attenuation]",
  MRI: "[rim-enhancing|T2 hyperintense|diffusion-restricting]",
  US: "[hypoechoic|targetoid|solid hypoechoic]",
  NM: "[hypermetabolic|FDG-avid]",
};

export function liver(d: Dictation): void {
  if (!has(d.patient, "liver", d.day)) {
    describe(d, "liver");
    return;
  }
  const values = { ...lesion(d, "liver"), look: d.say(LIVER_LOOKS[d.type]), segment: d.patient.liverSegment };
  d.find(
    "Liver",
    "[there are [several|multiple] {look} [liver|hepatic] lesions, the largest|the [dominant|largest|index] {look} [liver|hepatic] lesion is] in segment {segment}[, measuring| at] {size}{change}",
    values,
  );
  d.conclude("{trend}[hepatic metastases|liver metastases|hepatic metastatic disease][|, up to {size}]", values);
}

export function adrenals(d: Dictation): void {
  if (!has(d.patient, "adrenal", d.day)) {
    glance(d, "adrenals");
    return;
  }
  const values = { ...lesion(d, "adrenal"), s: d.patient.adrenalSide };
  const look = d.type === "NM" ? "[hypermetabolic|FDG-avid]" : "[heterogeneous|solid|irregular]";
  const density = d.type === "CT" ? "[| and {35-70} [Hounsfield units|HU]]" : "";
  d.find(
    "Adrenals",
    `a ${look} {s} adrenal [mass|lesion]{image} measures {size}${values.change ? "{change}" : density}`,
    values,
  );
  d.conclude("{trend}{s} adrenal [metastasis|mass, [consistent with|suspicious for] metastasis]", values);
}
