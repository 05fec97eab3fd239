import { listed } from "../../src/lib/core/wording.ts";
import { background } from "./background.ts";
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

/** The statements of the clinical history. It must be told before the findings are, since it cannot know them. */
export function history(d: Dictation, exam: Exam): string[] {
  const { random } = d;
  const reason = d.say(exam.reason);
  const detail = d.type === "XR" || d.type === "US" ? 0.06 : 0.2;
  if (d.type === "MA")
    return [
      `${d.say("{age}-year-old [woman|female]")}, ${reason}`,
      ...(random.chance(0.6)
        ? [d.say("[personal history of|under treatment for|history of] lung cancer[| diagnosed {diagnosed}]")]
        : []),
      ...background(d, random.between(0, 2)),
    ];
  const cancer =
    stageOf(d.patient) === "IIIB" && d.chart.known.size
      ? "[metastatic|recurrent] [NSCLC|lung cancer|{histology} of the lung]"
      : CANCER;
  let opening = d.say(random.chance(0.7) ? cancer : `${WHO} with ${cancer}`);
  if (random.chance(detail))
    opening += d.say("[,|] [diagnosed|dx|biopsy proven] {diagnosed}[| at {outside}| at {outside} in {outsideTown}]");
  if (random.chance(detail)) opening += `, ${treatment(d)}`;
  return [opening, reason, ...background(d, random.between(2, d.type === "IR" ? 2 : 4))];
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
