import { groupBy } from "../core/collections.ts";
import { InputError, type Warning } from "../core/errors.ts";
import { counted, listed, thousands } from "../core/wording.ts";
import type { Document } from "../corpus/corpus.ts";
import { findingsOf } from "../phenotypes/findings.ts";
import { LABELS, mended } from "../phenotypes/note.ts";
import { resolve } from "../phenotypes/resolve.ts";
import type { PhenotypeRow } from "../phenotypes/rows.ts";
import type { OpenModel } from "./model.ts";
import { labelsFound, relabelled, type TaggingOptions, tag } from "./tag.ts";

export interface PatientNote extends Pick<Document, "id" | "text" | "patient"> {
  /** Such as its hospital. It is handed on to the patient's rows. */
  group?: string;
}

/** A note without a patient is one of its own. */
export const patientOf = ({ patient, id }: Pick<Document, "id" | "patient">): string => patient || id;

/** About this many characters are tagged at once. */
const BATCH = 500_000;

/** A row for each patient, in the order in which they first appear, and two where both breasts have a cancer. */
export async function phenotype(
  model: OpenModel,
  notes: readonly PatientNote[],
  options: TaggingOptions = {},
): Promise<PhenotypeRow[]> {
  const rows: PhenotypeRow[] = [];
  for await (const row of phenotypeRows(model, cohortOf(notes), options)) rows.push(row);
  return rows;
}

export function cohortOf(notes: readonly PatientNote[]): Cohort {
  const patients = groupBy(notes, patientOf);
  return { patients: patients.values(), size: patients.size };
}

export interface Cohort {
  /** Each patient's notes together. They are read once, and only a batch of them is held. */
  patients: AsyncIterable<PatientNote[]> | Iterable<PatientNote[]>;
  /** How many patients there are. */
  size: number;
}

export async function* phenotypeRows(
  model: OpenModel,
  cohort: Cohort,
  { signal, onProgress, labelMap = [] }: TaggingOptions = {},
): AsyncGenerator<PhenotypeRow> {
  const warnings = checkLabels(model, labelMap);
  let [done, unassigned] = [0, 0];
  for await (const patients of batchesOf(cohort.patients)) {
    // Only a timer lets the message to stop come in.
    if (signal) await new Promise((resume) => setTimeout(resume));
    const texts = patients.flat().map(({ text }) => ({ text: mended(text) }));
    const spans = (await tag(model, texts, { signal, labelMap })).values();
    for (const notes of patients) {
      const findings = notes.map((note) => findingsOf(note, spans.next().value ?? []));
      const { group } = notes.find((note) => note.group) ?? {};
      const own = resolve(patientOf(notes[0]), findings).map((row) => (group ? { ...row, group } : row));
      yield* own;
      unassigned += notes.filter(({ patient }) => !patient).length;
    }
    done += patients.length;
    await onProgress?.({
      status: `Read ${thousands(done)} of ${counted(cohort.size, "patient")}`,
      fraction: done / cohort.size,
    });
  }
  if (unassigned) {
    const message = `No patient is given for ${counted(unassigned, "note")}. Each is taken for a patient of its own, under its id.`;
    warnings.push({ code: "no-patient", message });
  }
  for (const warning of warnings) onProgress?.({ warning });
}

async function* batchesOf(patients: Cohort["patients"]): AsyncGenerator<PatientNote[][]> {
  let [batch, size]: [PatientNote[][], number] = [[], 0];
  for await (const notes of patients) {
    batch.push(notes);
    for (const { text } of notes) size += text.length;
    if (size < BATCH) continue;
    yield batch;
    [batch, size] = [[], 0];
  }
  if (batch.length) yield batch;
}

function checkLabels(model: OpenModel, labelMap: NonNullable<TaggingOptions["labelMap"]>): Warning[] {
  const own = relabelled(
    labelsFound(model).map((label, i) => ({ start: i, end: i + 1, label })),
    labelMap,
  );
  const needed: string[] = Object.values(LABELS);
  const missing = needed.filter((label) => !own.some((span) => span.label === label));
  if (missing.length === needed.length) {
    const remedy = `Choose one that finds ${listed(needed)}, or map its labels to those.`;
    throw new InputError("This model has none of the labels of breast cancer.", remedy);
  }
  const message = `This model does not find ${listed(missing, "or")}, so some columns stay empty.`;
  return missing.length ? [{ code: "missing-label", message }] : [];
}
