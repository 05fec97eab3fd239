import Papa from "papaparse";

/** A term on each line or in each cell. One that holds a comma is quoted, as a spreadsheet does it. */
export function termsIn(text: string): string[] {
  const cellsOf = (line: string): string[] => Papa.parse<string[]>(line.trim(), { delimiter: "," }).data.flat();
  const cells = text.split(/[\r\n\t;\u2028\u2029]+/).flatMap(cellsOf);
  return cells.map((cell) => cell.trim()).filter((cell) => /[\p{L}\p{N}]/u.test(cell));
}
