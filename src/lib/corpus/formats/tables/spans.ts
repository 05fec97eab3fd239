import { getOrCreate } from "../../../core/collections.ts";
import { rebase } from "../../offsets/rebase.ts";
import { excerpt, type Warnings } from "../../warnings.ts";
import type { RawSpan, Reading } from "../format.ts";
import { wholeNumberIn } from "../json-entities.ts";
import type { Layout } from "./columns.ts";
import { isMissing, type TableRow } from "./delimited.ts";
import { detailReader, documentColumns, idIn, textIn } from "./rows.ts";

function spanIn({ cells, line }: TableRow, { roles }: Layout, file: string, warnings: Warnings): RawSpan[] {
  const [first, last, label] = [roles.start, roles.end ?? roles.length, roles.label].map((i) => cells[i ?? -1] ?? "");
  // Such a row stands for a note without entities.
  if ([first, last, label].every((cell) => isMissing(cell))) return [];
  const [start, end] = [wholeNumberIn(first), wholeNumberIn(last)];
  if (start === undefined || end === undefined) {
    const message = `The entity from ${excerpt(first)} to ${excerpt(last)} was skipped. Give it a whole-number start and end.`;
    warnings.add("bad-entity", message, { file, line });
    return [];
  }
  const fragments = [{ start, end: roles.end === undefined ? start + end : end }];
  return [{ label, fragments, surface: cells[roles.surface ?? -1] || undefined, line }];
}

/** The rows of each document. A table that holds the notes may give a note's id and text on its first row alone. */
function groupRows(rows: readonly TableRow[], layout: Layout, file: string, warnings: Warnings): TableRow[][] {
  const { roles } = layout;
  const groups: TableRow[][] = [];
  const byId = new Map<string | undefined, Map<string, TableRow[]>>();
  let previous: TableRow[] | undefined;
  for (const row of rows) {
    const id = idIn(row, layout);
    const text = textIn(row, layout);
    if (id === undefined && text === "" && (roles.id !== undefined || roles.text !== undefined)) {
      if (previous && roles.text !== undefined) previous.push(row);
      else {
        const message = "This row names no document, and was skipped. Fill in its id.";
        warnings.add("bad-line", message, { file, line: row.line });
      }
      continue;
    }
    const byText = getOrCreate(byId, id, () => new Map());
    previous = text === "" ? byText.values().next().value : byText.get(text);
    if (!previous) {
      previous = [];
      groups.push(previous);
      byText.set(text, previous);
    }
    previous.push(row);
  }
  return groups;
}

/** A row for each entity, with the note's text on it or in other files. */
export function readSpanRows(layout: Layout, rows: readonly TableRow[], file: string, warnings: Warnings): Reading {
  const { roles } = layout;
  const groups = groupRows(rows, layout, file, warnings);
  const detailsIn = detailReader(layout, documentColumns(layout, groups), file, warnings);
  const read = groups.map((group) =>
    warnings.tracking(() => ({
      ...detailsIn(group[0]),
      text: textIn(group[0], layout),
      spans: group.flatMap((row) => spanIn(row, layout, file, warnings)),
    })),
  );
  if (roles.text === undefined) {
    // Without ids, the table belongs to the note of its own name, even when it is empty.
    const detached = read.length === 0 && roles.id === undefined ? [{ spans: [] }] : read;
    return { unit: "code points", documents: [], detached };
  }
  for (const { text, line } of read) {
    if (text === "") warnings.skipRecord("No row with this id has a text, so it was skipped.", { file, line });
  }
  const documents = read.filter(({ text }) => text !== "");
  return { unit: "code points", documents: rebase(documents, file, warnings) };
}
