import { InputError } from "../../lib/core/errors.ts";
import { listed } from "../../lib/core/wording.ts";
import type { ReadOptions } from "../../lib/corpus/formats/format.ts";
import { openTable } from "../../lib/corpus/note-tables/open.ts";
import { TABLE_WRITERS, tableFormatOf } from "../../lib/corpus/note-tables/write.ts";
import type { Redactor } from "../../lib/pipeline/redact.ts";
import { redactTable, type TableRedaction } from "../../lib/pipeline/redact-table.ts";
import { type ColumnChoices, type PlannedColumn, planColumns, planWarnings } from "../../lib/redaction/tables/plan.ts";
import { surveyOf } from "../../lib/redaction/tables/survey.ts";
import { corpusFiles, singleFile } from "./corpora.ts";
import { Destinations } from "./destinations.ts";
import { checkIdTable, idTableBeside, saveIdTable } from "./id-table.ts";
import { report, warn } from "./log.ts";
import { save } from "./output.ts";

interface Options extends ReadOptions, ColumnChoices {
  idTable?: string;
  signal?: AbortSignal;
}

interface Summary extends Pick<TableRedaction, "counts"> {
  rows: number;
  columns: PlannedColumn[];
}

/** A workbook is not opened just to tell that it is one. */
export async function isTableFile(path: string, options: ReadOptions): Promise<boolean> {
  const file = await singleFile(path);
  return Boolean(file && (tableFormatOf(path) ?? (await openTable(...file, options))));
}

/** Every check of the table and of the places to write comes before `prepare`, which may take long. */
export async function redactTableFile<T extends { redactor: Redactor }>(
  [input, output]: [string, string],
  { idTable = idTableBeside(output), ...options }: Options,
  prepare: () => Promise<T>,
): Promise<T & { summary: Summary }> {
  const format = tableFormatOf(output);
  if (!format) {
    const extensions = Object.keys(TABLE_WRITERS).map((each) => `.${each}`);
    throw new InputError("This names no kind of table.", `End it with ${listed(extensions, "or")}.`, { file: output });
  }
  const destinations = new Destinations([input]);
  await corpusFiles([input]);
  await destinations.checkFile(output);
  if (!options.keepIds) await checkIdTable(idTable, output, destinations);
  try {
    // A Blob cannot be read once its file has changed, so no edit is ever applied to another text than its own.
    const file = await singleFile(input);
    const table = file && (await openTable(...file, options));
    if (!table)
      throw new InputError("This is not a table.", "Give a CSV, TSV, XLSX or JSON Lines file.", { file: input });
    const survey = await surveyOf(table, { signal: options.signal, onProgress: report });
    const columns = planColumns(table, survey, options);
    warn([...table.warnings, ...planWarnings(table, columns, options)]);
    const prepared = await prepare();
    const result = await redactTable({ table, survey, columns }, prepared.redactor);
    if (result.idTable) await saveIdTable(idTable, result.idTable);
    await save(output, TABLE_WRITERS[format](result.output));
    warn(result.warnings());
    return { ...prepared, summary: { rows: survey.patients.length, columns, counts: result.counts } };
  } catch (error) {
    if ((error as Error | undefined)?.name !== "NotReadableError") throw error;
    const remedy = "Check that you may read it, and that its export has finished.";
    throw new InputError("This could not be read, or changed while it was.", remedy, { file: input });
  }
}
