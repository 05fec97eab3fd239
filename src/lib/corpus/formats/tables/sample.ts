import { range } from "../../../core/collections.ts";
import type { ReadOptions } from "../format.ts";
import { wholeNumberIn } from "../json-entities.ts";
import * as NAMES from "../names.ts";
import type { TableRow } from "./delimited.ts";

/** A header and some of the rows beneath it. */
export class Sample {
  private readonly folded: string[];
  readonly rows: readonly TableRow[];
  /** The columns that the options name, as far as the table has them. */
  readonly chosen: { texts: number[]; id?: number; patient?: number };

  constructor(names: readonly string[], rows: readonly TableRow[], options: ReadOptions) {
    this.folded = names.map(NAMES.fold);
    this.rows = rows;
    const { text, id, patient } = NAMES.chosenColumns(options);
    const named = (chosen: string[]): number[] => chosen.flatMap((name) => this.find([NAMES.fold(name)]) ?? []);
    this.chosen = { texts: named(text), id: named(id)[0], patient: named(patient)[0] };
  }

  /** The column with the likeliest of these names that passes the test. */
  find(names: readonly string[], test: (column: number) => boolean = () => true): number | undefined {
    return names.map((name) => this.folded.indexOf(name)).find((column) => column >= 0 && test(column));
  }

  filled(column: number): TableRow[] {
    return this.rows.filter(({ cells }) => cells[column]?.trim());
  }

  /** The column's cells that are not empty. */
  cells(column: number): string[] {
    return this.filled(column).map(({ cells }) => cells[column]);
  }

  /** Of the column's cells that are not empty. */
  share(column: number, test: (cell: string, cells: string[]) => boolean): number {
    const rows = this.filled(column);
    return rows.filter(({ cells }) => test(cells[column].trim(), cells)).length / Math.max(1, rows.length);
  }

  isProse(column: number): boolean {
    return this.share(column, (cell) => /\s/.test(cell) || cell.length > 60) >= 0.5;
  }

  /** Whether most of its cells are whole numbers. */
  isNumbers(column: number): boolean {
    return this.share(column, (cell) => wholeNumberIn(cell) !== undefined) > 0.6;
  }

  isCount(column: number): boolean {
    const numbers = this.rows.map(({ cells }) => Number(cells[column]));
    return numbers.filter((number, i) => number === numbers[i - 1] + 1).length >= numbers.length / 2;
  }

  isLists(column: number): boolean {
    return this.share(column, (cell) => /^(?:\[\s*(?:[[({\]]|$)|\{\s*["'])/.test(cell)) > 0.5;
  }

  /** `mayNumberRows` is set where a bare "id" could belong to an entity or a token, and not to its document. */
  id(texts: readonly number[], mayNumberRows: boolean): number | undefined {
    const named = this.chosen.id ?? this.find(NAMES.TABLE_ID.slice(0, NAMES.TABLE_ID.indexOf("id")));
    const vague = this.find(NAMES.ID_OR_TEXT, (column) => !texts.includes(column) && !this.isProse(column));
    const bare = this.find(["id"]);
    const isBareBetter =
      bare !== undefined && (!mayNumberRows || (texts.length > 0 && this.values(bare) <= this.values(texts[0])));
    return named ?? (isBareBetter ? bare : vague) ?? this.find(NAMES.TABLE_ID);
  }

  /** A column that is called "patient" may hold names, which tell patients apart less well than a number beside them. */
  patient(): number | undefined {
    const hasCodes = (column: number): boolean => this.share(column, (cell) => /\d/.test(cell)) > 0;
    return this.chosen.patient ?? this.find(NAMES.PATIENT, hasCodes) ?? this.find(NAMES.PATIENT);
  }

  /** How many different ones the column holds. */
  values(column: number): number {
    return new Set(this.cells(column)).size;
  }

  /** Whether most of the column's cells have this many words or more. */
  hasWords(column: number, fewest: number): boolean {
    return this.share(column, (cell) => (cell.match(/\p{L}\S*/gu)?.length ?? 0) >= fewest) >= 0.5;
  }

  isNamed(column: number, names: readonly string[]): boolean {
    return names.includes(this.folded[column]);
  }

  columns(test: (column: number) => boolean): number[] {
    return range(this.folded.length).filter(test);
  }

  longest(test: (column: number) => boolean): number | undefined {
    const size = (column: number): number => this.rows.reduce((sum, row) => sum + (row.cells[column]?.length ?? 0), 0);
    return this.columns(test).sort((a, b) => size(b) - size(a))[0];
  }
}
