import { listed } from "../../src/lib/core/wording.ts";
import { radiationEnd, stageOf, therapyOn, treatmentStart } from "./course.ts";
import type { Dictation, Exam } from "./dictation.ts";
import { date, month } from "./slots.ts";

const WHO =
  "[{age}-year-old [{sex}|{man}]|{age} y/o {sexCode}|{age} yo {sex}|{age} year old {man}|{patientSpoken} is a {age}-year-old {man}]";
const CANCER =
  "[[stage {stage} ||advanced ][NSCLC|non-small cell lung [cancer|carcinoma]|lung cancer|lung ca]|{histology} of the [{lobe}|{side} lung]|{lobe} {histology}]";

function treatment(d: Dictation): string {
  const { patient, day } = d;
  if (day <= treatmentStart(patient))
    return d.say("[not yet treated|treatment [planned|to be planned] [by|with] Dr. {oncologist}]");
  if (day > radiationEnd(patient) && day <= patient.progression + 90) {
    const values = { date: date(d, radiationEnd(patient)), month: month(d, radiationEnd(patient)) };
    return d.say(
      "[s/p|status post|completed] [chemoradiation|chemoRT|radiation with {therapy}] [ending {date}|in {month}|at {cancerCenter}]",
      values,
    );
  }
  const { since } = therapyOn(patient, day);
  return d.say(
    "[on|receiving|treated with|now on] {therapy}[| since {month}| [under|per] Dr. {oncologist}| at {cancerCenter}]",
    { month: month(d, since) },
  );
}

function background(d: Dictation): string {
  const { patient, chart, random } = d;
  const known = [...chart.known].filter(([, day]) => day < d.day).map(([spread]) => spread);
  if (known.length && random.chance(0.4))
    return d.say("[known|history of] {to} [metastases|mets|involvement]", {
      to: listed(known).replace("pleura", "pleural").replace("lung", "pulmonary"),
    });
  if (d.admission && random.chance(0.5)) {
    // The route of admission belongs to the admission, so that its reports agree.
    const route = [
      "transferred from {outside}[| in {outsideTown}]",
      "admitted [through|from] the [ER|ED]",
      "admitted to {site}",
      "brought in from home in {homeTown}",
    ];
    return d.say(`${route[d.admission.visit % route.length]}[| on {date}]`, { date: date(d, d.admission.from) });
  }
  if (random.chance(0.25))
    return d.say(patient.packYears ? "{packs} pack-year [smoking history|smoker]" : "never smoker", {
      packs: patient.packYears,
    });
  if (patient.mutation && random.chance(0.4)) return `${patient.mutation} positive`;
  return d.say(
    "[[history of|h/o|also has|PMH includes] {comorbidities}|history of {comorbidity}|referred by Dr. {clinician}[| of {outside}| in {homeTown}]]",
    {
      comorbidities: listed(patient.comorbidities),
    },
  );
}

/** The statements of the clinical history. It must be told before the findings are, since it cannot know them. */
export function history(d: Dictation, exam: Exam): string[] {
  const { random } = d;
  const reason = d.say(exam.reason);
  const detail = d.type === "XR" || d.type === "US" ? 0.3 : 0.6;
  if (d.type === "MA")
    return [
      `${d.say("{age}-year-old [woman|female]")}, ${reason}`,
      ...(random.chance(0.6)
        ? [d.say("[personal history of|under treatment for|history of] lung cancer[| diagnosed {diagnosed}]")]
        : []),
    ];
  if (random.chance(0.12)) return [d.say(CANCER), reason];
  const cancer =
    stageOf(d.patient) === "IIIB" && d.chart.known.size
      ? "[metastatic|recurrent] [NSCLC|lung cancer|{histology} of the lung]"
      : CANCER;
  let opening = d.say(`${WHO} with ${cancer}`);
  if (random.chance(detail))
    opening += d.say("[,|] [diagnosed|dx|biopsy proven] {diagnosed}[| at {outside}| at {outside} in {outsideTown}]");
  if (random.chance(detail)) opening += `, ${treatment(d)}`;
  return [opening, ...(random.chance(detail + 0.15) ? [background(d)] : []), reason];
}

export function comparison(d: Dictation): string {
  if (!d.comparisons.length)
    return d.say("[none|none available|no prior studies of this kind are available[| at {site}]|no relevant priors]");
  const cited = d.comparisons.map(({ day, name, outside }) =>
    d.say(
      outside
        ? "[outside {name} [from|dated] {date}|{name} [from|performed at] {outside}[| in {outsideTown}] [on|dated] {date}|{name}, {date} ({outside})]"
        : d.comparisons.length > 1 || !d.prior
          ? "{name} [dated |from |of |]{date}"
          : "[{date}|[|prior ]{name} [dated |from |of |performed on |]{date}]",
      { name, date: date(d, day) },
    ),
  );
  return listed(cited);
}
