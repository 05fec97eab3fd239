import type { Choices, PickedFile } from "../../cells/corpus-store.ts";
import type { Document } from "../../corpus/corpus.ts";
import { openTable } from "../../corpus/note-tables/open.ts";
import { type NoteTable, noNotes } from "../../corpus/note-tables/table.ts";
import { TABLE_WRITERS, type TableFormat, tableFormatOf } from "../../corpus/note-tables/write.ts";
import type { Redactor } from "../../pipeline/redact.ts";
import { redactTable } from "../../pipeline/redact-table.ts";
import type { RedactionCounts } from "../../redaction/counts.ts";
import { type PlannedColumn, planColumns } from "../../redaction/tables/plan.ts";
import { surveyOf } from "../../redaction/tables/survey.ts";

/** A batch that is one table, and the columns that the reader keeps. */
export interface TableRequest {
  file: PickedFile;
  choices: Choices;
  keepColumn: string[];
}

export interface TableOverview {
  rows: number;
  columns: PlannedColumn[];
  hasPatients: boolean;
  notes: string[];
}

export interface TableDownload {
  format: TableFormat;
  file: Blob;
  idTable: string;
  counts: RedactionCounts;
  columns: PlannedColumn[];
  notes: string[];
}

async function open({ file: { path, file }, choices: { read, metadata } }: TableRequest): Promise<NoteTable> {
  const table = await openTable(path, file, {
    ...read,
    patientColumn: metadata?.patient?.field ?? read?.patientColumn,
  });
  if (!table) throw noNotes(path);
  return table;
}

export async function tableOverview(request: TableRequest): Promise<TableOverview> {
  const table = await open(request);
  const survey = await surveyOf(table);
  return {
    rows: survey.patients.length,
    columns: planColumns(table, survey, request),
    hasPatients: table.layout.patient !== undefined,
    notes: table.warnings.map(({ message }) => message),
  };
}

/** The notes that are among `found` are not tagged again. */
export async function tableDownload(
  request: TableRequest,
  found: readonly Document[],
  { find, options }: Redactor,
): Promise<TableDownload> {
  const known = new Map(found.map(({ text, spans }) => [text, spans]));
  const findNew: Redactor["find"] = async (documents, work) => {
    const unknown = documents.filter(({ text }) => !known.has(text));
    if (unknown.length) for (const { text, spans } of await find(unknown, work)) known.set(text, spans);
    return documents.map((document) => ({ ...document, spans: known.get(document.text) ?? [] }));
  };
  const table = await open(request);
  const survey = await surveyOf(table, options);
  const columns = planColumns(table, survey, { ...request, keepIds: options.keepIds });
  const {
    output,
    counts,
    idTable = "",
    warnings,
  } = await redactTable({ table, survey, columns }, { find: findNew, options });
  const { keys, delimiter } = table.dialect;
  const format = keys
    ? "jsonl"
    : !delimiter
      ? "xlsx"
      : (tableFormatOf(table.path) ?? (delimiter === "\t" ? "tsv" : "csv"));
  const pieces: BlobPart[] = [];
  for await (const piece of TABLE_WRITERS[format](output)) pieces.push(piece as BlobPart);
  return { format, file: new Blob(pieces), idTable, counts, columns, notes: warnings().map(({ message }) => message) };
}
