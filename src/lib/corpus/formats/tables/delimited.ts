import Papa from "papaparse";
import { LIMITS } from "../../../core/limits.ts";

export interface TableRow {
  cells: string[];
  line: number;
  /** In a sheet, the cells that are dates, in ISO 8601 whatever the sheet shows. */
  dates?: Record<number, string>;
}

interface Parsed {
  rows: TableRow[];
  /** The rows whose quotation marks do not pair. */
  broken: Set<TableRow>;
}

/** Splitting at LF and trimming the CR reads a file whose line ends are mixed. */
function newlineOf(text: string): "\r" | "\n" {
  return /\r(?!\r?\n)/.test(text.slice(0, 4096)) && !/^[^\r]*\r*\n/.test(text.slice(0, 4096)) ? "\r" : "\n";
}

function numbered({ data, errors }: Papa.ParseResult<string[]>, newline: string, first = 1): Parsed & { next: number } {
  let line = first;
  const rows = data.map((cells) => {
    const row = { cells, line: line++ };
    for (const cell of cells) for (let at = cell.indexOf(newline); at >= 0; at = cell.indexOf(newline, at + 1)) line++;
    const last = cells.length - 1;
    if (cells[last].endsWith("\r")) cells[last] = cells[last].replace(/\r\r?$/, "");
    return row;
  });
  return { rows, broken: new Set(errors.flatMap(({ row }) => rows[row ?? -1] ?? [])), next: line };
}

/** The rows of a CSV or TSV with the line on which each starts. With `isBare`, a quotation mark is only a character. */
export function parseDelimited(text: string, delimiter: string, isBare = false, most = 0): Parsed {
  const newline = newlineOf(text);
  const options = { delimiter, newline, preview: most, ...(isBare && { fastMode: true }) };
  return numbered(Papa.parse<string[]>(text, options), newline);
}

/** As `parseDelimited`, of a text that comes in pieces. It ends with a broken row if one has no end in sight. */
export async function* parsePieces(
  pieces: AsyncIterable<string>,
  delimiter: string,
  isBare = false,
): AsyncGenerator<Parsed> {
  let newline: ReturnType<typeof newlineOf> | undefined;
  let [rest, line] = ["", 1];
  const parse = (text: string, isOpen: boolean): Parsed => {
    newline ??= newlineOf(text);
    const result = new Papa.Parser({ delimiter, newline, ...(isBare && { fastMode: true }) }).parse(text, 0, isOpen);
    const parsed = numbered(result, newline, line);
    [rest, line] = [text.slice(result.meta.cursor), parsed.next];
    return parsed;
  };
  for await (const piece of pieces) {
    yield parse(rest + piece, true);
    if (rest.length > 2 * LIMITS.documentBytes) {
      const row = { cells: [""], line };
      return yield { rows: [row], broken: new Set([row]) };
    }
  }
  if (rest) yield parse(rest, false);
}

export function isBlank({ cells }: TableRow): boolean {
  return cells.every((cell) => cell.trim() === "");
}

/** How spreadsheets, R, pandas and databases write an empty cell. */
export function isMissing(cell = ""): boolean {
  return /^\s*(?:NA|#?N\/A|NaN|nan|None|NULL|null|\\N|-)?\s*$/.test(cell.length > 20 ? cell.trim() : cell);
}
