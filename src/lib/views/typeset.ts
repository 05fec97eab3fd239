import type { TableCell } from "./view.ts";

/** What every export carries: which exhibit it is, where its numbers come from, and what qualifies them. */
export interface Caption {
  title: string;
  source: string;
  /** What the findings amount to. */
  reading?: string;
  notes: string[];
}

export const cellText = ({ text, aside }: TableCell): string => (aside ? `${text} ${aside}` : text);

/** A row with one entry for each column: a cell that spans several is repeated. */
export function spreadRow(row: TableCell[]): TableCell[] {
  return row.flatMap((cell) => Array<TableCell>(cell.span ?? 1).fill(cell));
}
