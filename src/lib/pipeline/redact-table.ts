import { getOrCreate } from "../core/collections.ts";
import type { Warning } from "../core/errors.ts";
import { counted, thousands } from "../core/wording.ts";
import type { NoteTable } from "../corpus/note-tables/table.ts";
import type { OutputTable } from "../corpus/note-tables/write.ts";
import type { ProgressListener } from "../models/progress.ts";
import { countRedactions, type RedactionCounts } from "../redaction/counts.ts";
import { Pseudonyms } from "../redaction/pseudonyms.ts";
import { checkSafeHarbor } from "../redaction/safe-harbor.ts";
import { type BatchSizes, patientBatches } from "../redaction/tables/batches.ts";
import { DateColumns } from "../redaction/tables/date-columns.ts";
import { type Edit, edited, editsOf, identityOf, notesOf } from "../redaction/tables/notes.ts";
import type { PlannedColumn } from "../redaction/tables/plan.ts";
import { idsIn, type Survey } from "../redaction/tables/survey.ts";
import { patientOf } from "../redaction/targets.ts";
import { type Redactor, replaceSpans } from "./redact.ts";

export interface PlannedTable {
  table: NoteTable;
  survey: Survey;
  columns: PlannedColumn[];
}

export interface TableRedaction {
  counts: RedactionCounts;
  /** CSV from each pseudonym to the id that it stands for, if there are any. */
  idTable?: string;
  /** Its rows are made as they are read, once. */
  output: OutputTable;
  /** Known once the rows have been read. */
  warnings(): Warning[];
}

/** Redacts the notes patient by patient, and keeps only the edits, which a last reading applies in the table's order. */
export async function redactTable(
  { table, survey, columns }: PlannedTable,
  redactor: Redactor,
  sizes?: BatchSizes,
): Promise<TableRedaction> {
  const { layout, dialect } = table;
  const { key, safeHarbor, keepIds, signal, onProgress } = redactor.options;
  checkSafeHarbor({ safeHarbor, columns });
  const dates = new DateColumns(columns, survey, { thisYear: new Date().getFullYear(), ...redactor.options });
  const pseudonyms = new Pseudonyms(key, safeHarbor);
  const work = { onProgress: warningsOnce(onProgress) };
  const options = { ...redactor.options, ...work, dateOrder: dates.order };
  const counts = countRedactions([]);
  /** As JSON, which takes a fraction of the memory. */
  const edits = survey.patients.map(() => "[]");
  let done = 0;
  for await (const patients of patientBatches(table, survey, sizes)) {
    signal?.throwIfAborted();
    const status = `Redacted ${thousands(done)} of ${counted(edits.length, "row")}`;
    await onProgress?.({ status, fraction: done / edits.length });
    const notes = patients.flatMap((rows) => notesOf(rows, table, survey.width));
    const found = await redactor.find(
      notes.map(({ document }) => document),
      work,
    );
    const documents = replaceSpans(found, options);
    countRedactions(documents, options.kinds, counts);
    const byRow = new Map<number, Edit[]>();
    for (const [i, note] of notes.entries()) {
      for (const [index, edit] of editsOf(note, documents[i])) getOrCreate(byRow, index, () => []).push(edit);
    }
    for (const row of patients.flat()) {
      edits[row.index] = JSON.stringify(byRow.get(row.index) ?? []);
      if (!keepIds) idCells(idsIn(row, layout));
      done++;
    }
  }

  function idCells({ id, patient }: ReturnType<typeof idsIn>): [column: number, cell: string][] {
    const ofNote = id && layout.roles.id !== layout.patient ? pseudonyms.ofDocument(id) : "";
    return [
      [layout.roles.id ?? -1, ofNote],
      [layout.patient ?? -1, patient ? pseudonyms.ofPatient(patient) : ""],
    ];
  }

  const written = columns.flatMap(({ treatment }, column) => (treatment === "left out" ? [] : column));
  async function* rows(): AsyncGenerator<unknown[]> {
    let index = 0;
    for await (const row of table.rows()) {
      signal?.throwIfAborted();
      const own: Edit[] = JSON.parse(edits[index]);
      const identity = identityOf({ ...row, index: index++ }, layout);
      const changed = new Map([
        ...dates.rewrite(row.cells, patientOf({ ...identity, text: "", spans: [] })),
        ...(keepIds ? [] : idCells(idsIn(row, layout))),
        ...layout.texts.map(
          (at) =>
            [
              at,
              edited(
                row.cells[at],
                own.filter(([column]) => column === at),
              ),
            ] as const,
        ),
      ]);
      yield written.map((column) => {
        const [before, after] = [(row.values ?? row.cells)[column], changed.get(column) ?? row.cells[column]];
        if (after === row.cells[column]) return before;
        return typeof before === "number" && columns[column].treatment === "date"
          ? after
            ? Number(after)
            : null
          : after;
      });
    }
  }
  const keys = dialect.keys?.filter((_, column) => written.includes(column));
  return {
    counts,
    idTable: columns.some(({ treatment }) => treatment === "id") ? pseudonyms.table() : undefined,
    output: { names: written.map((column) => layout.names[column]), dialect: { ...dialect, keys }, rows: rows() },
    warnings: () => dates.warnings(),
  };
}

/** Each batch would repeat the warnings of the first, and count its own progress from nothing. */
function warningsOnce(listener?: ProgressListener): ProgressListener {
  const said = new Set<string>();
  return ({ warning }) => warning && said.size < said.add(warning.code).size && listener?.({ warning });
}
