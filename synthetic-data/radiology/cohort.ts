import { range } from "../../src/lib/core/collections.ts";
import { Random } from "../../src/lib/core/random.ts";
import { weighted, zipf } from "../grammar.ts";
import { type Day, workingDay } from "../identity/dates.ts";
import { admissionOn, type Chart } from "./course.ts";
import { Dictation, type Exam, type Visit } from "./dictation.ts";
import { CT } from "./exams/ct.ts";
import { IR } from "./exams/ir.ts";
import { MA } from "./exams/ma.ts";
import { MRI } from "./exams/mri.ts";
import { NM } from "./exams/nm.ts";
import { US } from "./exams/us.ts";
import { XR } from "./exams/xr.ts";
import { institution, REPORT_TYPES, type ReportType } from "./institution.ts";
import { writeReport } from "./layout.ts";
import { drawPatient, type RadiologyPatient } from "./patient.ts";
import { SLOTS } from "./slots.ts";

export const EXAMS: Record<ReportType, Exam[]> = { IR, MA, MRI, NM, US, CT, XR };

/** A report as marked text, with the facts behind it. */
interface Draft {
  patient: RadiologyPatient;
  day: Day;
  type: ReportType;
  exam: Exam;
  marked: string;
}

type Cohort = "labelled" | "pool";

const REPORTS_PER_PATIENT = 10;
const INPATIENT_SHARE: Record<ReportType, number> = {
  IR: 0.25,
  MA: 0,
  MRI: 0.1,
  NM: 0.03,
  US: 0.25,
  CT: 0.12,
  XR: 0.5,
};

/** Distinct for every patient; even in the labelled cohort and odd in the pool. */
function recordNumber(cohort: Cohort, index: number, offset: number): string {
  const serial = (offset + index * 1_299_709) % 4_000_000;
  return String(1_000_000 + 2 * serial + (cohort === "pool" ? 1 : 0)).padStart(8, "0");
}

function drawDay(random: Random, patient: RadiologyPatient, type: ReportType): Day {
  if (random.chance(INPATIENT_SHARE[type])) {
    const { from, to, cause } = random.pick(patient.admissions);
    // A patient on a ventilator has radiographs and CT only.
    if (cause !== "respiratory failure" || type === "XR" || type === "CT") return random.between(from, to);
  }
  for (;;) {
    const day = workingDay(random.between(patient.diagnosis + 1, patient.end));
    if (!admissionOn(patient, day)) return day;
  }
}

/** At most one exam a day, so that every comparison is with an earlier date; outpatient scans keep weeks apart. */
function schedule(random: Random, patient: RadiologyPatient, types: ReportType[]): [Day, ReportType][] {
  const days = new Map<Day, ReportType>();
  for (const type of types) {
    const crowds = (day: Day): boolean =>
      type !== "XR" &&
      !admissionOn(patient, day) &&
      [...days].some(([other, kind]) => kind === type && Math.abs(other - day) < 28);
    let day = drawDay(random, patient, type);
    for (let tries = 0; days.has(day) || (tries < 10 && crowds(day)); tries++) day = drawDay(random, patient, type);
    days.set(day, type);
  }
  return [...days].sort(([a], [b]) => a - b);
}

function draftsOf(random: Random, patient: RadiologyPatient, types: ReportType[]): Draft[] {
  const { sites, authors } = institution();
  const chart: Chart = { studies: new Map(), known: new Map(), thoracenteses: [] };
  if (patient.outsideScan) chart.studies.set("chest CT", { day: patient.outsideScan, name: "chest CT", outside: true });
  return schedule(random, patient, types).map(([day, type]) => {
    const site = admissionOn(patient, day) || random.chance(0.6) ? patient.site : zipf(random, sites);
    const visit: Visit = { patient, chart, day, type, site, author: zipf(random, authors[type], 0.6) };
    const weights = EXAMS[type].map((kind) => [kind, kind.weight(visit)] as const);
    const exam = weighted(random, weights);
    return { patient, day, type, exam, marked: writeReport(new Dictation(visit, random, SLOTS), exam) };
  });
}

/** Reports patient by patient, each patient's in order of time. */
export function draftReports(seed: number, cohort: Cohort, counts: Record<ReportType, number>): Draft[] {
  const random = new Random(seed, "radiology", cohort);
  const total = REPORT_TYPES.reduce((sum, type) => sum + counts[type], 0);
  const offset = random.below(4_000_000);
  const patients = range(Math.ceil(total / REPORTS_PER_PATIENT)).map((index) => {
    const id = `${cohort === "pool" ? "U" : "P"}${String(index + 1).padStart(4, "0")}`;
    // The first is a woman, so that even the smallest cohort can have a mammogram.
    const patient = drawPatient(random, id, recordNumber(cohort, index, offset), index ? undefined : "female");
    return { patient, types: [] as ReportType[] };
  });
  const women = patients.filter(({ patient }) => patient.person.sex === "female");
  for (const type of REPORT_TYPES) {
    const eligible = type === "MA" ? women : patients;
    for (let i = 0; i < counts[type]; i++) {
      // Of two patients drawn, the one followed for longer gets the exam.
      const [a, b] = [random.pick(eligible), random.pick(eligible)];
      const longer = a.patient.end - a.patient.diagnosis > b.patient.end - b.patient.diagnosis ? a : b;
      (random.chance(0.5) ? longer : a).types.push(type);
    }
  }
  return patients.flatMap(({ patient, types }) => draftsOf(random, patient, types));
}
