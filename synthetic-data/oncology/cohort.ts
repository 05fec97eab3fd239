import { range } from "../../src/lib/core/collections.ts";
import { Random } from "../../src/lib/core/random.ts";
import { type Day, workingDay } from "../identity/dates.ts";
import type { Site } from "./habits.ts";
import { drawPatient, type OncologyPatient } from "./patient.ts";

export const REPORTS = ["biopsy", "excision"] as const;
export const VISITS = ["consult", "postop", "infusion", "radonc", "followup"] as const;

/** The occasion of one document. Nothing in it depends on how a site writes. */
export interface Encounter {
  id: string;
  patient: OncologyPatient;
  type: "pathology" | "note";
  kind: (typeof REPORTS | typeof VISITS)[number];
  day: Day;
}

/** A: 200 documents, several to a patient. B: 80 reports and 81 notes from 100 patients, at most one of each. */
export function labelledCohort(site: Site, seed: number): Encounter[] {
  if (site === "A") return openCohort(site, seed, "A", 200);
  return range(100).flatMap((index) =>
    encountersOf(site, seed, `B${numbered(index)}`).filter(
      ({ type }) => index % 5 !== (type === "note" ? 4 : 3) || index === 99,
    ),
  );
}

/** As many documents as asked for, from patients whose ids begin with `prefix`. */
export function openCohort(site: Site, seed: number, prefix: string, documents: number): Encounter[] {
  const encounters: Encounter[] = [];
  for (let index = 0; encounters.length < documents; index++) {
    encounters.push(...encountersOf(site, seed, prefix + numbered(index)));
  }
  return encounters.slice(0, documents);
}

function numbered(index: number): string {
  return String(index + 1).padStart(3, "0");
}

function encountersOf(site: Site, seed: number, id: string): Encounter[] {
  const random = new Random(seed, "oncology", "patient", id);
  const patient = drawPatient(random, id);
  const { dates } = patient;
  const report = random.pick(REPORTS);
  const visits = random.shuffled(visitsOf(random, patient));
  // Zhou et al. sampled their second site within 90 days of diagnosis.
  const chosen =
    site === "A"
      ? visits.slice(0, random.between(1, 2))
      : visits.filter(([, day]) => day <= dates.biopsy + 90).slice(0, 1);
  const reports = site === "A" && random.chance(0.25) ? REPORTS : [report];
  return [
    ...reports.map((kind) => ({ type: "pathology" as const, kind, day: dates[kind === "biopsy" ? kind : "surgery"] })),
    ...chosen.map(([kind, day]) => ({ type: "note" as const, kind, day })),
  ]
    .sort((a, b) => a.day - b.day)
    .map((encounter, index) => ({ ...encounter, patient, id: `${id}-${index + 1}` }));
}

function visitsOf(random: Random, { dates, treatment }: OncologyPatient): [Encounter["kind"], Day][] {
  const visits: [Encounter["kind"], Day][] = [
    ["consult", workingDay(dates.biopsy + random.between(11, 15))],
    ["postop", workingDay(dates.surgery + random.between(18, 23))],
    ["followup", workingDay(dates.endocrine + random.between(330, 1000))],
  ];
  if (treatment.regimen) visits.push(["infusion", dates.chemo + (treatment.regimen === "AC-T" ? 14 : 21)]);
  if (treatment.radiation) visits.push(["radonc", dates.radiation - 14]);
  return visits;
}
