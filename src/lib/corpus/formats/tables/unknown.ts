import { InputError } from "../../../core/errors.ts";
import { wordsFor } from "../../../core/remedies.ts";
import { someOf } from "../../../core/wording.ts";
import { excerpt } from "../../warnings.ts";
import { headOf, type ReadOptions, type TextFile } from "../format.ts";
import { MOST_COLUMNS_NAMED } from "../names.ts";
import { knownNames } from "./columns.ts";
import { isBlank, parseDelimited, type TableRow } from "./delimited.ts";
import { DELIMITERS, MOST_TITLE_ROWS, TABLE_NAME } from "./table.ts";
import { rowsOfSheet } from "./xlsx.ts";

type Header = TableRow & { isLast: boolean; delimiter?: string };

/** The row that is most like a header, in a table that no reader took. */
export function likeliestHeader(file: TextFile, options?: ReadOptions): Header | undefined {
  const headers = waysToRead(file).flatMap(({ all, delimiter }) => {
    const rows = all.filter((row) => !isBlank(row));
    return rows.slice(0, MOST_TITLE_ROWS).map((row) => ({ ...row, delimiter, isLast: row === rows.at(-1) }));
  });
  const known = ({ cells }: Header): number => knownNames(cells, options);
  return headers.sort((a, b) => known(b) - known(a) || Number(b.cells.length > 1) - Number(a.cells.length > 1))[0];
}

/** Why no reader took a table, if it has a header with some name that they know. */
export function unknownTable(file: TextFile): InputError | undefined {
  const header = likeliestHeader(file);
  if (!header || (knownNames(header.cells) === 0 && header.cells.length < 2)) return undefined;
  const place = { file: file.path, line: header.line };
  if (header.isLast && knownNames(header.cells) > 0)
    return new InputError("This table has a header and no rows.", "Export it again.", place);
  return new InputError(
    `A table with the columns ${someOf(header.cells.map(excerpt), MOST_COLUMNS_NAMED)} is of no kind that Spanbook reads.`,
    `Entities need "start" and "end", as whole numbers, and "label". Tokens need "token" and "tag", with tags such as O and B-NAME. Notes need "text", and a side table "id" with "patient", "type" or "split". Add or rename a column, or name the notes' with ${wordsFor("textColumn")}.`,
    place,
  );
}

function waysToRead(file: TextFile): { all: TableRow[]; delimiter?: string }[] {
  const sheet = rowsOfSheet(file);
  if (sheet) return [{ all: sheet }];
  if (!TABLE_NAME.test(file.path)) return [];
  return DELIMITERS.map((delimiter) => ({ all: parseDelimited(headOf(file), delimiter).rows, delimiter }));
}
