import { range } from "../../../core/collections.ts";
import * as NAMES from "../names.ts";
import type { Row } from "./columns.ts";

/** A header and some of the rows beneath it. */
export class Sample {
  private readonly folded: string[];
  readonly rows: readonly Row[];

  constructor(names: readonly string[], rows: readonly Row[]) {
    this.folded = names.map(NAMES.fold);
    this.rows = rows;
  }

  /** The column with the likeliest of these names that passes the test. */
  find(names: readonly string[], test: (column: number) => boolean = () => true): number | undefined {
    return names.map((name) => this.folded.indexOf(name)).find((column) => column >= 0 && test(column));
  }

  filled(column: number): Row[] {
    return this.rows.filter(({ cells }) => cells[column]?.trim());
  }

  /** Of the column's cells that are not empty. */
  share(column: number, test: (cell: string, cells: string[]) => boolean): number {
    const rows = this.filled(column);
    return rows.filter(({ cells }) => test(cells[column].trim(), cells)).length / Math.max(1, rows.length);
  }

  isProse(column: number): boolean {
    return this.share(column, (cell) => /\s/.test(cell) || cell.length > 60) >= 0.5;
  }

  isLists(column: number): boolean {
    return this.share(column, (cell) => /^(?:\[\s*(?:[[({\]]|$)|\{\s*["'])/.test(cell)) > 0.5;
  }

  id(...taken: (number | undefined)[]): number | undefined {
    return (
      this.find(NAMES.TABLE_ID.slice(0, NAMES.TABLE_ID.indexOf("id"))) ??
      this.find(NAMES.ID_OR_TEXT, (column) => !taken.includes(column) && !this.isProse(column)) ??
      this.find(NAMES.TABLE_ID)
    );
  }

  longest(test: (column: number) => boolean): number | undefined {
    const size = (column: number): number => this.rows.reduce((sum, row) => sum + (row.cells[column]?.length ?? 0), 0);
    return range(this.folded.length)
      .filter(test)
      .sort((a, b) => size(b) - size(a))[0];
  }
}
