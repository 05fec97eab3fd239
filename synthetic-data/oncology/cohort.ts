import { range } from "../../src/lib/core/collections.ts";
import { Random } from "../../src/lib/core/random.ts";
import { type Day, workingDay } from "../identity/dates.ts";
import type { Cancer } from "./cancer.ts";
import type { Site } from "./habits.ts";
import { drawPatient, type OncologyPatient } from "./patient.ts";

export const REPORTS = ["biopsy", "excision", "metastasis"] as const;
export const VISITS = ["consult", "postop", "infusion", "radonc", "followup", "advanced"] as const;

/** The occasion of one document. Nothing in it depends on how a site writes. */
export interface Encounter {
  id: string;
  patient: OncologyPatient;
  type: "pathology" | "note";
  kind: (typeof REPORTS | typeof VISITS)[number];
  day: Day;
  /** The cancer that the document is about, as its body describes it. */
  cancer: Cancer;
  /** The cancer of the other breast, if it is known by then. */
  contra?: Cancer;
  /** The cancer as it truly is, where an addendum corrects the body. */
  amended?: Cancer;
}

type Occasion = Omit<Encounter, "id" | "patient">;
/** Which of the reports and visits (in random order) of one cancer are kept. */
type Sampler = (random: Random, reports: Occasion[], visits: Occasion[]) => Occasion[];

const SAMPLERS: Record<Site, Sampler> = {
  A: (random, reports, visits) => [
    ...reports.slice(0, random.chance(0.25) ? 2 : 1),
    ...visits.slice(0, random.between(1, 2)),
  ],
  // Zhou et al. sampled their second site within 90 days of diagnosis.
  B: (_, ...lists) => lists.flatMap((list) => list.find(({ day, cancer }) => day <= cancer.dates.biopsy + 90) ?? []),
};

/** A: 200 documents, several to a patient. B: 80 reports and 81 notes from 100 patients, at most one of each. */
export function labelledCohort(site: Site, seed: number): Encounter[] {
  if (site === "A") return openCohort(site, seed, "A", 200);
  return range(100).flatMap((index) =>
    sampleOf(site, seed, `B${numbered(index)}`).filter(
      ({ type }) => index % 5 !== (type === "note" ? 4 : 3) || index === 99,
    ),
  );
}

/** As many documents as asked for, from patients whose ids begin with `prefix`. */
export function openCohort(site: Site, seed: number, prefix: string, documents: number): Encounter[] {
  const encounters: Encounter[] = [];
  for (let index = 0; encounters.length < documents; index++) {
    encounters.push(...sampleOf(site, seed, prefix + numbered(index)));
  }
  return encounters.slice(0, documents);
}

/** Every report of one patient, and for each cancer a visit, or two where the second tells of metastases. */
export function chartOf(seed: number, index: number): Encounter[] {
  return encountersOf(seed, `chart-${numbered(index)}`, Number.POSITIVE_INFINITY, (_, reports, visits) => [
    ...reports,
    ...visits.filter(({ kind }, i) => i === 0 || kind === "advanced"),
  ]);
}

function numbered(index: number): string {
  return String(index + 1).padStart(3, "0");
}

function sampleOf(site: Site, seed: number, id: string): Encounter[] {
  return encountersOf(seed, id, site === "A" ? 2 : 1, SAMPLERS[site]);
}

/** The documents of a patient's latest `diagnoses`. */
function encountersOf(seed: number, id: string, diagnoses: number, sample: Sampler): Encounter[] {
  const random = new Random(seed, "oncology", "patient", id);
  const patient = drawPatient(random, id);
  const { cancer, second } = patient;
  const subjects = second?.later
    ? [{ cancer }, { cancer: second.cancer, contra: cancer }]
    : [{ cancer, contra: second?.cancer }];
  return subjects
    .slice(-diagnoses)
    .flatMap((subject) => {
      const reports = reportsOf(patient, subject.cancer).map((report) => ({ ...subject, ...report }));
      const visits = visitsOf(random, patient, subject.cancer).map((visit) => ({ ...subject, ...visit }));
      return sample(random, random.shuffled(reports), random.shuffled(visits));
    })
    .sort((a, b) => a.day - b.day)
    .map((occasion, index) => ({ ...occasion, patient, id: `${id}-${index + 1}` }));
}

function reportsOf({ metastasis, mistake }: OncologyPatient, cancer: Cancer): Occasion[] {
  const reports: [Encounter["kind"], Day][] = [["biopsy", cancer.dates.biopsy]];
  if (cancer.treatment.surgery) reports.push(["excision", cancer.dates.surgery]);
  if (metastasis) reports.push(["metastasis", metastasis.day]);
  return reports.map(([kind, day]) =>
    mistake && kind === (mistake.field === "size" ? "excision" : "biopsy")
      ? { type: "pathology", kind, day, cancer: { ...cancer, tumour: mistake.tumour }, amended: cancer }
      : { type: "pathology", kind, day, cancer },
  );
}

function visitsOf(random: Random, { metastasis }: OncologyPatient, cancer: Cancer): Occasion[] {
  const { dates, treatment } = cancer;
  const visits: [Encounter["kind"], Day][] = [];
  if (treatment.surgery) {
    visits.push(
      ["consult", workingDay(dates.biopsy + random.between(11, 15))],
      ["postop", workingDay(dates.surgery + random.between(18, 21))],
      ["followup", workingDay(dates.endocrine + random.between(330, 700))],
    );
  }
  if (treatment.regimen) visits.push(["infusion", dates.chemo + (treatment.regimen === "AC-T" ? 14 : 21)]);
  if (treatment.radiation) visits.push(["radonc", dates.radiation - 14]);
  if (metastasis) visits.push(["advanced", workingDay(metastasis.day + random.between(7, 12))]);
  return visits.map(([kind, day]) => ({ type: "note", kind, day, cancer }));
}
