import { mix } from "../../src/lib/core/random.ts";
import { zipf } from "../grammar.ts";
import {
  ageOn,
  calendarOf,
  type Day,
  FULL_DATE_FORMATS,
  formatDate,
  MONTH_FORMATS,
  workingDay,
  YEARLESS_FORMATS,
} from "../identity/dates.ts";
import { drawPerson, formatName, type NameStyle, type Person } from "../identity/names.ts";
import type { Hospital, PostalAddress } from "../identity/places.ts";
import { mark } from "../markup.ts";
import { stageOf, therapyOn } from "./course.ts";
import type { Dictation, Slots } from "./dictation.ts";
import { institution } from "./institution.ts";
import { fromTail } from "./past.ts";
import { opposite } from "./patient.ts";
import { ABSENT } from "./vocabulary/absent.ts";
import { SYMPTOMS } from "./vocabulary/clinical.ts";
import { EPISODES } from "./vocabulary/episodes.ts";
import { TECHNIQUE } from "./vocabulary/technique.ts";

// What `{name}` stands for in any template. Every identifier in the corpus is marked here.

const SPOKEN: NameStyle[] = ["Last", "First Last", "F. Last", "First M. Last"];
const WRITTEN: NameStyle[] = ["First Last", "First M. Last", "F. Last"];

function name(person: Person, style: NameStyle): string {
  return mark("NAME", formatName(person, style));
}

export function spoken(d: Dictation, person: Person, styles = SPOKEN): string {
  return name(person, zipf(d.random, styles));
}

/** A date as the author would dictate it. A recent one may lose its year. */
export function date(d: Dictation, day: Day): string {
  const { random } = d;
  if (Math.abs(d.day - day) < 120 && random.chance(0.1))
    return mark("DATE", formatDate(day, zipf(random, YEARLESS_FORMATS)));
  return mark("DATE", formatDate(day, random.chance(0.8) ? d.author.dateFormat : zipf(random, FULL_DATE_FORMATS)));
}

export function month(d: Dictation, day: Day): string {
  return mark("DATE", formatDate(day, zipf(d.random, MONTH_FORMATS)));
}

/** A month, or only the year of what lies further back. */
export function longAgo(d: Dictation, day: Day): string {
  return d.day - day > 1500 && d.random.chance(0.6) ? mark("DATE", formatDate(day, "YYYY")) : month(d, day);
}

/** A date as the site's software prints it. */
function stamp(d: Dictation, day: Day): string {
  return mark("DATE", formatDate(day, d.site.dateFormat));
}

export function hospital(d: Dictation, which: Hospital): string {
  return mark("HOSPITAL", d.random.chance(0.3) ? which.short : which.name);
}

export function town(d: Dictation, { town, state, stateCode }: PostalAddress): string {
  const suffix = d.random.pick(["", state, stateCode]);
  return mark("LOCATION", town) + (suffix && `, ${mark("LOCATION", suffix)}`);
}

function address({ street, town, stateCode, zip }: PostalAddress): string {
  const [first, second, third, fourth] = [street, town, stateCode, zip].map((part) => mark("LOCATION", part));
  return `${first}, ${second}, ${third} ${fourth}`;
}

function digits(d: Dictation, count: number): string {
  return String(d.random.between(10 ** (count - 1), 10 ** count - 1));
}

function accession(d: Dictation): string {
  const year = formatDate(d.day, "YY");
  const formats = [
    `${d.type}-${year}-${digits(d, 6)}`,
    digits(d, 8),
    `${year}${d.type}${digits(d, 5)}`,
    `E${digits(d, 7)}`,
  ];
  return mark("ID", formats[d.site.layouts[0] % formats.length]);
}

/** Minutes after midnight, as a clock time. */
export function clock(minutes: number, twelveHour: boolean): string {
  const hour = Math.floor(minutes / 60);
  const rest = String(minutes % 60).padStart(2, "0");
  if (!twelveHour) return `${String(hour).padStart(2, "0")}:${rest}`;
  return `${hour % 12 || 12}:${rest} ${hour < 12 ? "AM" : "PM"}`;
}

const pronoun =
  (female: string, male: string) =>
  (d: Dictation): string =>
    d.patient.person.sex === "female" ? female : male;
const clinician = (d: Dictation): Person => zipf(d.random, institution().clinicians, 0.4);

/** The same person wherever one report names them. */
function onDuty(d: Dictation, people: Person[]): Person {
  return people[(mix(d.patient.salt + d.day) >>> 0) % people.length];
}

export const SLOTS: Slots = {
  patient: (d) => name(d.patient.person, d.site.nameStyle),
  patientSpoken: (d) => `${d.say("{title}")} ${spoken(d, d.patient.person, SPOKEN.slice(0, 2))}`,
  relative: (d) => `${d.patient.past.kin[0].relation} ${name(d.patient.past.kin[0].person, "First Last")}`,
  author: (d) => `${name(d.author.person, WRITTEN[d.author.salt % 3])}, ${d.author.degree}`,
  authorListed: (d) => name(d.author.person, d.site.nameStyle),
  authorSpoken: (d) => name(d.author.person, "Last"),
  oncologist: (d) => spoken(d, d.patient.oncologist),
  ordering: (d) => name(d.admission || d.random.chance(0.5) ? clinician(d) : d.patient.oncologist, d.site.nameStyle),
  clinician: (d) => name(clinician(d), zipf(d.random, SPOKEN, 0.5)),
  staff: (d) => name(drawPerson(d.random), zipf(d.random, WRITTEN, 1.5)),
  colleague: (d) => d.say("{service} {role} {staff}"),
  technologist: (d) => name(onDuty(d, institution().technologists), zipf(d.random, WRITTEN)),
  resident: (d) => name(onDuty(d, institution().residents[calendarOf(d.day).year % 9]), zipf(d.random, WRITTEN)),

  today: (d) => date(d, d.day),
  stamp: (d) => stamp(d, d.day),
  nextStamp: (d) => stamp(d, d.day + 1),
  birth: (d) => stamp(d, d.patient.birth),
  priorDate: (d) => (d.prior ? date(d, d.prior.day) : ""),
  diagnosed: (d) =>
    d.random.chance(0.6) ? `in ${month(d, d.patient.diagnosis)}` : `on ${date(d, d.patient.diagnosis)}`,
  recent: (d) => date(d, d.random.between(d.admission?.from ?? d.day - 18, d.day)),
  soon: (d) => date(d, workingDay(d.day + d.random.between(2, 14))),

  site: (d) => hospital(d, d.site),
  siteName: (d) => mark("HOSPITAL", d.site.name),
  siteTown: (d) => town(d, d.site.place),
  siteAddress: (d) => address(d.site.place),
  mainSite: (d) => hospital(d, institution().sites[d.author.salt % 2]),
  cancerCenter: (d) => hospital(d, institution().sites[d.patient.salt % 2]),
  outside: (d) => hospital(d, d.patient.outside),
  outsideTown: (d) => town(d, d.patient.outside.place),
  homeTown: (d) => town(d, d.patient.home),
  homeAddress: (d) => address(d.patient.home),

  record: (d) => mark("ID", d.patient.record),
  accession,
  visit: (d) => mark("ID", d.admission ? String(d.admission.visit) : digits(d, 8)),

  age: (d) => String(ageOn(d.patient.birth, d.day)),
  sex: pronoun("female", "male"),
  sexCode: pronoun("F", "M"),
  man: pronoun("woman", "man"),
  title: pronoun("Ms.", "Mr."),
  his: pronoun("her", "his"),
  side: (d) => d.patient.side,
  otherSide: (d) => opposite(d.patient.side),
  lobe: (d) => (d.random.chance(0.15) ? d.patient.lobe.replace(/(\w)\w* ?/g, "$1").toUpperCase() : d.patient.lobe),
  histology: (d) => d.patient.histology,
  stage: (d) => stageOf(d.patient),
  therapy: (d) => therapyOn(d.patient, d.day).drugs,
  shape: (d) => d.patient.shape,

  // Decoys: numbers that look like identifiers or dates, and are not labelled.
  image: (d) =>
    d.say(
      "[||| (series {2-9}, image {12-140})| (image {12-140})| ({2-9}/{10-31})| on image {12-140} of series {2-9}| (se {2-9} im {12-140})]",
    ),
  lot: (d) => digits(d, 7),
  pager: (d) => digits(d, 4),

  seen: (d) =>
    d.say(
      "[seen|noted|present|identified|demonstrated|evident|visualized|[apparent|observed|depicted|shown|visible|detected|discernible|appreciated]]",
    ),
  normal: (d) => d.say("[normal|unremarkable|within normal limits|grossly unremarkable|normal in appearance]"),
  before: (d) =>
    d.say(
      "[the [prior|previous|comparison|last] [study|exam|examination]|{priorDate}|{priorDate}|the [study|exam|examination] [of|from|dated] {priorDate}]",
    ),
  ...Object.fromEntries(
    Object.entries({ ...SYMPTOMS, ...EPISODES, ...TECHNIQUE, ...ABSENT }).map(([key, list]) => [
      key,
      (d: Dictation): string => d.say(fromTail(d.random, list)),
    ]),
  ),
};
