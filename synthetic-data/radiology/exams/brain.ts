import { listed } from "../../../src/lib/core/wording.ts";
import { workingDay } from "../../identity/dates.ts";
import { has } from "../course.ts";
import type { Dictation } from "../dictation.ts";
import { date } from "../slots.ts";
import { measured, noteSpread } from "./lesions.ts";
import { describe, glance } from "./organs.ts";

function metastases(d: Dictation): void {
  const { patient, chart } = d;
  noteSpread(d, "brain");
  // Radiosurgery follows two weeks after the first report, and the lesions then shrink for three months.
  const treated = workingDay((chart.known.get("brain") ?? d.day) + 14);
  const size = (day: number): number =>
    has(patient, "brain", day)
      ? Math.round(patient.sizes.brain * (1 - 0.5 * Math.min(1, Math.max(0, (day - treated) / 90))))
      : 0;
  const [site, ...others] = patient.brainSites;
  const look =
    d.type === "MRI" ? "[enhancing|ring-enhancing|peripherally enhancing]" : "[hyperdense|mildly hyperattenuating]";
  const values = {
    ...measured(d, size),
    where: site,
    others: listed(others.map((other) => `the ${other}`)),
    when: date(d, treated),
  };
  d.find(
    "Parenchyma",
    `[there is a ${look} lesion in the {where}{image} measuring|a ${look} [lesion|focus] [in|centered in] the {where}{image} measures] {size}{change}`,
    values,
  );
  if (others.length)
    d.find(
      "Parenchyma",
      `${others.length > 1 ? "smaller lesions are" : "a smaller lesion is"} {seen} in {others}`,
      values,
    );
  const noun = others.length ? "[brain|intracranial] metastases" : "{where} metastasis";
  if (d.day > treated) {
    d.find(
      "Parenchyma",
      "[mild|minimal] [surrounding|adjacent] [edema|white matter change] [remains|is present] [after|following] [Gamma Knife treatment|stereotactic radiosurgery|SRS][| on {when}| at {cancerCenter} on {when}]",
      values,
    );
    d.conclude(`{trend}[treated |]${noun}`, values);
  } else {
    d.find(
      "Parenchyma",
      "there is [surrounding|associated|perilesional] vasogenic edema[| with local sulcal effacement| and mild local mass effect]",
    );
    d.conclude(
      `{trend}${noun} with [vasogenic |surrounding |]edema[|. [Radiation oncology|Neurosurgical] consultation is [suggested|recommended]]`,
      values,
      0,
    );
    d.urgent = chart.known.get("brain") === d.day;
  }
}

export function brain(d: Dictation): void {
  const mri = d.type === "MRI";
  if (has(d.patient, "brain", d.day)) metastases(d);
  else if (mri)
    d.deny(
      "Parenchyma",
      "[abnormal [parenchymal |intracranial |]enhancement|enhancing [mass|lesion|intracranial lesion]]",
      "vasogenic edema",
      "[leptomeningeal|dural|pachymeningeal] [disease|thickening]",
    );
  else d.deny("Parenchyma", "[intracranial |]mass", "[vasogenic |]edema", "sulcal effacement");
  d.deny(
    "Parenchyma",
    mri ? "[restricted diffusion|acute infarct|acute ischemia]" : "[acute |][intracranial |]hemorrhage",
    "midline shift",
    "[extra-axial|subdural] [fluid |]collection",
    mri ? "[hemorrhage|abnormal susceptibility]" : "[large territorial|acute transcortical] infarct",
    "{absentInHead}",
  );
  d.deny("Parenchyma", "{absentInHead}", "{absentInHead}");
  describe(d, "brain");
  d.find(
    "Ventricles",
    "[the ventricles are [midline|symmetric] and the [basal|basilar|perimesencephalic] cisterns are [patent|preserved|open]|[there is no|no] hydrocephalus[| or cisternal effacement]]",
  );
  if (mri) {
    describe(d, "cerebralVessels");
    d.find(
      "Midline structures",
      "the [corpus callosum|brainstem|pons and medulla], [optic chiasm|infundibulum|hypothalamus] and [cavernous sinuses|internal auditory canals|cerebellopontine angles] are {normal}",
    );
    d.mention(
      "Midline structures",
      "[there is no|no] abnormal enhancement [along|of] the [cranial nerves|ependyma|trigeminal or vestibulocochlear nerves][| or in Meckel cave]",
    );
  }
  glance(d, "orbits", "skullBase");
  describe(d, "sinuses");
  d.mention(
    "Skull",
    mri
      ? "[calvarial|skull base and calvarial|clival] marrow signal is {normal}"
      : "[no [calvarial|skull] fracture or destructive lesion|the calvarium and skull base are intact]",
  );
  d.otherwise(
    mri
      ? "no [evidence of |MR evidence of |][intracranial|brain|cerebral] [metastases|metastatic disease][| or acute infarct]"
      : "no acute intracranial [abnormality|process|finding][|. [Contrast-enhanced MRI|MRI] is more sensitive for [metastases|small metastases]]",
  );
}
