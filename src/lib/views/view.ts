import type { Settings } from "../core/parameters.ts";
import type { DrillTarget } from "../studies/drill/subject.ts";
import type { Row } from "../studies/study.ts";

/** What a view's findings were computed on. */
export interface Context {
  synthetic: boolean;
  settings: Settings;
  /** The name of the public data that it was computed on, if it was. */
  publicCorpus?: string;
}

/** One drawing. */
export interface Panel {
  /** A whole `<svg>` element, in which every text is escaped. */
  svg: string;
  width: number;
  height: number;
  /** What it shows, for those who cannot see it. */
  description: string;
  /** The lines of the title that is drawn in it. */
  title?: string[];
  /** What lies behind each of its `hooked` marks, in the order in which they are drawn. */
  targets?: DrillTarget[];
  /** The same, drawn for a phone or one column of a journal. A panel that is wider than those has one. */
  narrow?: Panel;
}

export interface TableCell {
  text: string;
  /** How many columns it takes. */
  span?: number;
  /** A heading for its row. Cells of the table's head need not say so. */
  header?: boolean;
  bold?: boolean;
  /** Set beside the text in a quieter type: an interval, say. */
  aside?: string;
  /** Marks a value as the paper's. */
  published?: boolean;
  /** Words, which wrap and are set flush left, and not a number. */
  prose?: boolean;
  /** What lies behind the number, for a reader who chooses it. */
  drill?: DrillTarget;
}

interface Titled {
  title: string;
  /** Set when all its values are the paper's. */
  published?: boolean;
  /** A line whose blocks all have one shows a tab at a time, at first its first. Neighbours may share a tab. */
  tab?: string;
}

export interface Table extends Titled {
  kind: "table";
  head: TableCell[][];
  /** Groups of rows, with a rule between them. */
  sections: TableCell[][][];
}

export interface Figure extends Titled {
  kind: "figure";
  /** Set side by side, wrapping where the page is narrow. */
  panels: Panel[];
  /** Shown in place of panels when there are none. */
  absent?: string;
}

export type ViewBlock = Table | Figure;

/** How an exhibit looks, apart from any medium. HTML, SVG, LaTeX and Markdown are all written from it. */
export interface View {
  /** The picture that a page opens on. With one, the rest is a click away, and is what print and exports give. */
  opening?: ViewBlock[][];
  /** From top to bottom. The blocks of one line stand side by side where there is room. */
  lines: ViewBlock[][];
  /** Further lines, which a page keeps folded. */
  folded?: { title: string; lines: ViewBlock[][] };
  /** Sums that it shows and its findings do not hold, for the CSV. */
  totals?: Row[];
  /** How to read it. */
  remarks: string[];
}

export const heading = (text: string, more: Partial<TableCell> = {}): TableCell => ({ text, header: true, ...more });

export const words = (text: string): TableCell => ({ text, prose: true });

export const spanning = (text: string, span: number, published?: boolean): TableCell => ({ text, span, published });

/** A cell that has nothing but its text may be given as that. */
export type CellRow = (TableCell | string)[];

/** Sections without a row are left out. */
export function table(title: string, head: CellRow[], ...sections: CellRow[][]): Table {
  const cells = (rows: CellRow[]): TableCell[][] =>
    rows.map((row) => row.map((cell) => (typeof cell === "string" ? { text: cell } : cell)));
  return { kind: "table", title, head: cells(head), sections: sections.filter(({ length }) => length).map(cells) };
}

export const figure = (title: string, ...panels: Panel[]): Figure => ({ kind: "figure", title, panels });

/** The paper's values stand beside those of the synthetic data, and are folded away under a reader's own. */
export function papersTable(synthetic: boolean, lines: ViewBlock[][]): View["folded"] {
  return synthetic ? undefined : { title: "The paper's table", lines };
}

export function allBlocks({ lines, folded }: View): ViewBlock[] {
  return [...lines, ...(folded?.lines ?? [])].flat();
}
