import { rebase } from "../../offsets/rebase.ts";
import { excerpt, type Warnings } from "../../warnings.ts";
import type { Detached, RawDocument, Reading } from "../format.ts";
import { entityList, readEntities } from "../json-entities.ts";
import { parseCell } from "../python-literal.ts";
import type { Layout, Row } from "./columns.ts";
import { isMissing } from "./delimited.ts";
import { detailReader, spareColumns } from "./rows.ts";

/** A row for each note, perhaps with a column that lists its entities. */
export function readNoteRows(layout: Layout, rows: readonly Row[], file: string, warnings: Warnings): Reading {
  const { names, roles, isGuess } = layout;
  if (isGuess) {
    const message = `No column is called "text", so ${excerpt(names[roles.text ?? 0])} was read as the notes. Rename the right one if that is wrong.`;
    warnings.add("text-column", message, { file });
  }
  if (roles.spans === undefined && roles.label !== undefined) {
    const message = `The column ${excerpt(names[roles.label])} gives no offsets, so the notes are unlabelled. To read entities, add columns "start" and "end".`;
    warnings.add("no-offsets", message, { file });
  }
  const detailsIn = detailReader(layout, spareColumns(layout), file, warnings);
  const documents: RawDocument[] = [];
  const detached: Detached[] = [];
  for (const row of rows) {
    const place = { file, line: row.line };
    const [text, cell] = [roles.text, roles.spans].map((column) => row.cells[column ?? -1] ?? "");
    const list = isMissing(cell) ? [] : entityList({ spans: parseCell(cell) });
    if (!list) {
      const message = `The entities ${excerpt(cell)} are not a whole JSON list of them, so the row was skipped. Write [{"start": 3, "end": 7, "label": "NAME"}].`;
      if (roles.text === undefined) warnings.add("bad-line", message, place);
      else warnings.skipRecord(message, place);
    } else if (roles.text !== undefined && text.trim() === "") {
      warnings.skipRecord("This row has no text, and was skipped.", place);
    } else {
      const read = warnings.tracking(() => ({ ...detailsIn(row), spans: readEntities(list, place, warnings) }));
      if (roles.text === undefined) detached.push(read);
      else documents.push({ ...read, text });
    }
  }
  const unlabelled = roles.spans === undefined;
  return { unit: "code points", documents: rebase(documents, file, warnings), detached, unlabelled };
}
