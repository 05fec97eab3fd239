import { InputError } from "../../src/lib/core/errors.ts";
import { LIMITS } from "../../src/lib/core/limits.ts";
import { Random } from "../../src/lib/core/random.ts";
import type { Document } from "../../src/lib/corpus/corpus.ts";
import { unmark } from "../markup.ts";
import { draftReports } from "./cohort.ts";
import { REPORT_COUNTS, REPORT_TYPES, type ReportType } from "./institution.ts";
import { withNoise } from "./noise.ts";

export { REPORT_COUNTS, type ReportType } from "./institution.ts";
export { NOISE } from "./noise.ts";

/** Raised whenever the output changes, because cached results depend on it. */
export const RADIOLOGY_VERSION = 2;
export const RADIOLOGY_LABELS = ["LOCATION", "DATE", "HOSPITAL", "NAME", "ID"];

const TOTAL = REPORT_TYPES.reduce((sum, type) => sum + REPORT_COUNTS[type], 0);
const MOST_REPORTS = LIMITS.documents;

function countsBy(count: (type: ReportType) => number): Record<ReportType, number> {
  return Object.fromEntries(REPORT_TYPES.map((type) => [type, count(type)])) as Record<ReportType, number>;
}

function serial(index: number): string {
  return String(index + 1).padStart(5, "0");
}

/** The labelled corpus, with round(count × fraction) reports of each type. */
export function radiologyReports({ seed, fraction = 1 }: { seed: number; fraction?: number }): Document[] {
  if (!(fraction > 0 && fraction * TOTAL <= MOST_REPORTS)) {
    throw new InputError(
      `The synthetic radiology corpus cannot be made at a fraction of ${fraction}.`,
      `Give a number above 0 and at most ${Math.floor(MOST_REPORTS / TOTAL)}; 1 is the paper's size.`,
    );
  }
  const random = new Random(seed, "radiology", "noise");
  const counts = countsBy((type) => Math.round(REPORT_COUNTS[type] * fraction));
  return draftReports(seed, "labelled", counts).map(({ marked, patient, type }, index) => {
    const { text, spans } = unmark(marked);
    return { id: `R${serial(index)}-${type}`, text, spans: withNoise(random, text, spans), patient: patient.id, type };
  });
}

/** Unlabelled reports of other patients, with the types in the same proportions. */
export function radiologyPool({ seed, reports }: { seed: number; reports: number }): Document[] {
  if (!(Number.isInteger(reports) && reports >= 0 && reports <= MOST_REPORTS)) {
    throw new InputError(
      `The unlabelled radiology pool cannot have ${reports} reports.`,
      `Give a whole number from 0 to ${MOST_REPORTS}.`,
    );
  }
  const counts = countsBy((type) => Math.floor((REPORT_COUNTS[type] * reports) / TOTAL));
  counts.XR += reports - REPORT_TYPES.reduce((sum, type) => sum + counts[type], 0);
  return draftReports(seed, "pool", counts).map(({ marked, patient, type }, index) => ({
    id: `U${serial(index)}-${type}`,
    text: unmark(marked).text,
    spans: [],
    patient: patient.id,
    type,
  }));
}
