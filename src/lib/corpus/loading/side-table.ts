import { counted } from "../../core/wording.ts";
import type { Document } from "../corpus.ts";
import type { Detached } from "../formats/format.ts";
import { DETAILS } from "../metadata.ts";
import { excerpt, type Warnings } from "../warnings.ts";
import { copyDetails } from "./attach.ts";
import { entriesOf, type FileBatch } from "./batch.ts";
import { finder } from "./finder.ts";

/** A table of details and remarks is a side table if it names documents of other files, and otherwise holds notes. */
export function settleSideTables(batches: readonly FileBatch[]): void {
  const doubtful = batches.filter(({ details, documents }) => details && documents.length > 0);
  if (doubtful.length === 0) return;
  const find = finder(entriesOf(batches.filter(({ details }) => !details)));
  for (const batch of doubtful) {
    if (batch.details?.some(({ id }) => id !== undefined && find(id, batch.path).length > 0)) {
      batch.documents = [];
      delete batch.columns?.roles.text;
    } else batch.details = undefined;
  }
}

/** Gives documents the patient, type and split of the rows that name them, in place of any they had. */
export function applySideTables(batches: readonly FileBatch[], warnings: Warnings): void {
  const tables = batches.filter(({ details }) => details?.length);
  if (tables.length === 0) return;
  const targets = entriesOf(batches);
  const find = finder(targets);
  const rows = new Map<Document, Detached>();
  for (const { path: file, details = [] } of tables) {
    for (const row of details) {
      const place = { file, line: row.line };
      const name = excerpt(row.id ?? "");
      const found = row.id === undefined ? [] : find(row.id, file);
      if (found.length !== 1) {
        const fault = found.length === 0 ? "No document is" : `${counted(found.length, "document")} are`;
        const message = `${fault} called ${name}, so this row of a side table was not used. Give it the id or the path of one document.`;
        warnings.add("unmatched-row", message, place);
        continue;
      }
      const [{ document }] = found;
      const earlier = rows.get(document);
      const clash = DETAILS.find((detail) => earlier?.[detail] && row[detail] && earlier[detail] !== row[detail]);
      if (clash) {
        const message = `An earlier row gives ${name} another ${clash}, so this one was not used. Keep one of them.`;
        warnings.add("conflicting-row", message, place);
        continue;
      }
      rows.set(document, row);
      copyDetails(document, row, true);
    }
  }
  const missed = targets.filter(({ document, batch }) => !batch.unlabelled && !rows.has(document));
  if (missed.length > 0) {
    const message = `No row describes ${counted(missed.length, "document")} (first: ${excerpt(missed[0].document.id)}). Add a row for each.`;
    warnings.add("no-rows", message, { file: tables[0].path });
  }
}
