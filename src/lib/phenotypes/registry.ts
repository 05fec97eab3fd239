// A cancer registry's table, as people save it.
import { groupBy } from "../core/collections.ts";
import { InputError, messageOf, type Warning } from "../core/errors.ts";
import { counted, listed, quoted } from "../core/wording.ts";
import { fold } from "../corpus/formats/names.ts";
import { openTable } from "../corpus/note-tables/open.ts";
import { noNotes } from "../corpus/note-tables/table.ts";
import { plainId } from "../redaction/tables/id-cells.ts";
import { areCompatible, normalValue } from "./normalise.ts";
import { FIELDS, type Field } from "./rows.ts";

export interface RegistryRecord {
  patient: string;
  values: Partial<Record<Field, string>>;
  /** Every cell as it was typed, by its column's name. */
  columns: Record<string, string>;
}

export interface Registry {
  /** Those that it has a column for. */
  fields: Field[];
  /** One for each patient, or for each of a patient's sides. */
  records: RegistryRecord[];
  warnings: Warning[];
}

/** Matched against a column's folded name. */
const NAMES: Record<Field, RegExp> = {
  laterality: /^(?:laterality|side)$/,
  histology: /^histolog(?:y|ic(?:al)?type)$/,
  er: /^(?:er|o?estrogenreceptor)(?:status)?$/,
  pr: /^(?:pg?r|progesteronereceptor)(?:status)?$/,
  her2: /^her2(?:neu)?(?:status)?$/,
  grade: /^(?:histologic(?:al)?|tumou?r)?grade$/,
  size_mm: /^(?:tumou?r)?sizemm$/,
  t: /^p?t(?:stage|category)?$/,
  n: /^p?n(?:stage|category)?$/,
  m: /^p?m(?:stage|category)?$/,
  stage: /^(?:ajcc|pathologic(?:al)?)?stage(?:group)?$/,
};
const UNKNOWN = /^\W*(?:n\/?a|nan|null|none|unk(?:nown)?|not \w+|missing|(?:stage )?[ycp]*[tnmg]?x)?\W*$/i;

export async function readRegistry(file: string, blob: Blob): Promise<Registry> {
  const noPatients = new InputError(
    "No column of patients was found.",
    'Give a CSV, TSV or Excel table whose first row names the columns, and call one "patient".',
    { file },
  );
  const table = await openTable(file, blob, {}).catch((error: unknown) => {
    throw messageOf(error) === noNotes(file).message ? noPatients : error;
  });
  const patientAt = table?.layout.patient ?? table?.layout.roles.id;
  if (!table || patientAt === undefined) throw noPatients;
  const { names } = table.layout;
  const columnOf = (field: Field): number => names.findIndex((name) => NAMES[field].test(fold(name)));
  const fields = FIELDS.filter((field) => columnOf(field) >= 0);
  if (!fields.length) throw new InputError("No column can be scored.", `Name one ${listed(FIELDS, "or")}.`, { file });
  const records: RegistryRecord[] = [];
  const unread: { column: string; cell: string; line: number }[] = [];
  for await (const { cells, line } of table.rows()) {
    const patient = plainId(cells[patientAt]);
    const values: RegistryRecord["values"] = {};
    for (const field of patient ? fields : []) {
      const [column, cell] = [names[columnOf(field)], cells[columnOf(field)]];
      const value = normalValue(field, cell);
      if (value) values[field] = value;
      else if (!UNKNOWN.test(cell)) unread.push({ column, cell, line });
    }
    if (patient)
      records.push({ patient, values, columns: Object.fromEntries(names.map((name, i) => [name, cells[i]])) });
    else if (cells.some(Boolean)) unread.push({ column: names[patientAt], cell: cells[patientAt], line });
  }
  const warnings = [...groupBy(unread, ({ column }) => column)].map(([column, own]): Warning => {
    const message = `Not understood, and not scored: ${counted(own.length, "cell")} of ${quoted(column)}, such as ${quoted(own[0].cell)}.`;
    return { code: "unread-value", message, file, line: own[0].line };
  });
  const unused = names.filter((name, i) => name && i !== patientAt && !fields.some((field) => columnOf(field) === i));
  if (unused.length && fields.length < FIELDS.length) {
    const absent = FIELDS.filter((field) => !fields.includes(field));
    const message = `There is no column for ${listed(absent, "or")}. Not scored: ${listed(unused.map(quoted))}.`;
    warnings.push({ code: "unused-column", message, file });
  }
  const merged = mergedRecords(records, fields);
  if (merged.length < records.length) {
    const repeats = counted(records.length - merged.length, "repeated row");
    warnings.push({
      code: "repeated-row",
      message: `Merged ${repeats}. A cell on which they differ is not scored.`,
      file,
    });
  }
  return { fields, records: merged, warnings: [...table.warnings, ...warnings] };
}

function mergedRecords(records: RegistryRecord[], fields: Field[]): RegistryRecord[] {
  return [...groupBy(records, ({ patient }) => patient).values()].flatMap((own) => {
    const bySide = groupBy(own, ({ values }) => values.laterality);
    const cancers = bySide.has("left") && bySide.has("right") ? [...bySide.values()] : [own];
    return cancers.map((repeats) => {
      const values = fields.flatMap((field) => {
        const given = repeats.flatMap(({ values }) => values[field] ?? []);
        return given.length && given.every((value) => areCompatible(field, value, given[0])) ? [[field, given[0]]] : [];
      });
      return { ...repeats[0], values: Object.fromEntries(values) };
    });
  });
}
