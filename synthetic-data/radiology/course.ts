import { type Day, dayOf, workingDay } from "../identity/dates.ts";
import type { Admission, RadiologyPatient, Side, Spread } from "./patient.ts";

// The state of the disease on any day follows from the patient's record, so every report measures the same thing.

/** An earlier examination that a report can be compared with. */
export interface PriorExam {
  day: Day;
  /** What a radiologist would call it, such as "chest CT". */
  name: string;
  outside?: true;
}

/** What earlier reports did and found. Each report reads it, and adds to it. */
export interface Chart {
  /** The latest study of each view, such as "chest CT" or "brain MRI". */
  studies: Map<string, PriorExam>;
  /** When each kind of metastasis was first reported. */
  known: Map<Spread, Day>;
  port?: { side: Side; day: Day };
  picc?: { side: Side; day: Day };
  pleuralCatheter?: Day;
  thoracenteses: Day[];
  thrombosis?: { side: Side; day: Day; veins: string };
  filter?: Day;
  kyphoplasty?: Day;
  /** The breast for which the last screening mammogram asked for more views. */
  recall?: Side;
}

export function treatmentStart(patient: RadiologyPatient): Day {
  return workingDay(patient.diagnosis + 21);
}

/** The cancer's size relative to diagnosis: it shrinks for four months of treatment, rests, and grows again. */
export function burden(patient: RadiologyPatient, day: Day): number {
  const response = Math.min(1, Math.max(0, (day - treatmentStart(patient)) / 120));
  const regrowth = Math.min(0.8, Math.max(0, day - patient.progression) * 0.002);
  return 1 - (1 - patient.nadir) * response + regrowth;
}

export function has(patient: RadiologyPatient, spread: Spread, day: Day): boolean {
  return patient.onset[spread] <= day;
}

/** Millimetres; 0 before the lesion appears. */
export function sizeOf(patient: RadiologyPatient, lesion: Spread | "node" | "primary", day: Day): number {
  if (lesion === "primary") return Math.round(patient.size * burden(patient, day));
  if (lesion === "node") return Math.max(11, Math.round(patient.sizes.node * burden(patient, day)));
  if (!has(patient, lesion, day)) return 0;
  return Math.round((patient.sizes[lesion] * burden(patient, day)) / burden(patient, patient.onset[lesion]));
}

export type Trend = "first" | "new" | "larger" | "smaller" | "stable";

export function trendOf(now: number, before: number | undefined): Trend {
  if (before === undefined) return "first";
  if (before === 0) return "new";
  if (Math.abs(now - before) < Math.max(2, 0.07 * before)) return "stable";
  return now > before ? "larger" : "smaller";
}

/** Stage at diagnosis. Every patient has at least contralateral mediastinal nodes. */
export function stageOf(patient: RadiologyPatient): "IIIB" | "IV" {
  return Object.values(patient.onset).some((day) => day <= patient.diagnosis) ? "IV" : "IIIB";
}

/** The last day of thoracic radiotherapy, which stage IIIB patients receive. */
export function radiationEnd(patient: RadiologyPatient): Day {
  return stageOf(patient) === "IIIB" ? workingDay(patient.diagnosis + 66) : Infinity;
}

function favourite(patient: RadiologyPatient, ...options: string[]): string {
  return options[patient.salt % options.length];
}

function secondLine(patient: RadiologyPatient): string {
  if (patient.progression < dayOf(2015, 10, 1)) return favourite(patient, "docetaxel", "vinorelbine", "Taxotere");
  if (patient.mutation) return patient.mutation === "EGFR" ? "osimertinib" : "alectinib";
  return favourite(patient, "nivolumab", "pembrolizumab", "Opdivo", "Keytruda", "docetaxel and ramucirumab");
}

/** The drugs given on `day`, among those in use in that year, and when they were started. */
export function therapyOn(patient: RadiologyPatient, day: Day): { drugs: string; since: Day } {
  if (day > patient.progression + 90) return { drugs: secondLine(patient), since: patient.progression + 91 };
  const since = treatmentStart(patient);
  const oneOf = (...options: string[]): { drugs: string; since: Day } => ({
    drugs: favourite(patient, ...options),
    since,
  });
  const squamous = patient.histology === "squamous cell carcinoma";
  if (stageOf(patient) === "IIIB") return oneOf("cisplatin and etoposide", "weekly carboplatin/paclitaxel");
  if (patient.mutation === "EGFR") return oneOf("erlotinib", "Tarceva");
  if (patient.mutation === "ALK" && patient.diagnosis > dayOf(2011, 9, 1)) return oneOf("crizotinib");
  if (day > since + 126) return { drugs: `maintenance ${squamous ? "gemcitabine" : "pemetrexed"}`, since: since + 126 };
  if (squamous) return oneOf("carboplatin/paclitaxel", "carboplatin and gemcitabine", "carbo/Taxol");
  return oneOf("carboplatin/pemetrexed", "cisplatin and Alimta", "carboplatin, paclitaxel and bevacizumab");
}

export function admissionOn(patient: RadiologyPatient, day: Day): Admission | undefined {
  return patient.admissions.find(({ from, to }) => from <= day && day <= to);
}

/** The admission for one of `causes` whose changes still show on `day`. */
export function illness(patient: RadiologyPatient, day: Day, ...causes: Admission["cause"][]): Admission | undefined {
  const lingers = causes.includes("heart failure") ? 0 : 10;
  return patient.admissions.find(({ from, to, cause }) => causes.includes(cause) && from <= day && day <= to + lingers);
}

export const EFFUSION_SIZES = ["", "small", "moderate", "large"];

/** An index into EFFUSION_SIZES. The fluid is on the side of the cancer. */
export function effusionOn(patient: RadiologyPatient, chart: Chart, day: Day): number {
  const depth = sizeOf(patient, "pleura", day);
  if (!depth) return 0;
  const tapped = chart.thoracenteses.some((tap) => tap <= day && day < tap + 21);
  if (tapped || day >= (chart.pleuralCatheter ?? Infinity)) return 1;
  return depth < 26 ? 1 : depth < 52 ? 2 : 3;
}
