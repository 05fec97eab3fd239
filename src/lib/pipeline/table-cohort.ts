// The patients of a table of notes that need not fit in memory.
import type { NoteTable } from "../corpus/note-tables/table.ts";
import type { Work } from "../models/progress.ts";
import { patientBatches } from "../redaction/tables/batches.ts";
import { notesOf } from "../redaction/tables/notes.ts";
import { surveyOf } from "../redaction/tables/survey.ts";
import type { Cohort, PatientNote } from "./phenotype.ts";

/** With `column`, each note has that column's cell as its `group`. */
export async function tableCohort(table: NoteTable, work: Work, column = -1): Promise<Cohort> {
  const survey = await surveyOf(table, work);
  async function* patients(): AsyncGenerator<PatientNote[]> {
    for await (const batch of patientBatches(table, survey)) {
      for (const rows of batch) {
        const group = rows.map(({ cells }) => cells[column]?.trim()).find(Boolean);
        yield notesOf(rows, table, survey.width).map(({ document: { id, patient, text } }) => ({
          id,
          patient,
          text,
          group,
        }));
      }
    }
  }
  return { patients: patients(), size: survey.sizes.length };
}
