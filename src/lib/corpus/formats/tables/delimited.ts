import Papa from "papaparse";

export interface TableRow {
  cells: string[];
  line: number;
}

interface Parsed {
  rows: TableRow[];
  /** The rows whose quotation marks do not pair. */
  broken: Set<TableRow>;
}

/** The rows of a CSV or TSV with the line on which each starts. With `isBare`, a quotation mark is only a character. */
export function parseDelimited(text: string, delimiter: string, isBare = false, most = 0): Parsed {
  // Splitting at LF and trimming the CR reads a file whose line ends are mixed.
  const newline = /\r(?!\r?\n)/.test(text.slice(0, 4096)) && !/^[^\r]*\r*\n/.test(text.slice(0, 4096)) ? "\r" : "\n";
  const options = { delimiter, newline, preview: most, ...(isBare && { fastMode: true }) } as const;
  const { data, errors } = Papa.parse<string[]>(text, options);
  let line = 1;
  const rows = data.map((cells) => {
    const row = { cells, line: line++ };
    for (const cell of cells) for (let at = cell.indexOf(newline); at >= 0; at = cell.indexOf(newline, at + 1)) line++;
    const last = cells.length - 1;
    if (cells[last].endsWith("\r")) cells[last] = cells[last].replace(/\r\r?$/, "");
    return row;
  });
  return { rows, broken: new Set(errors.flatMap(({ row }) => rows[row ?? -1] ?? [])) };
}

export function isBlank({ cells }: TableRow): boolean {
  return cells.every((cell) => cell.trim() === "");
}

/** How spreadsheets, R, pandas and databases write an empty cell. */
export function isMissing(cell = ""): boolean {
  return /^\s*(?:NA|#?N\/A|NaN|nan|None|NULL|null|\\N|-)?\s*$/.test(cell.length > 20 ? cell.trim() : cell);
}
