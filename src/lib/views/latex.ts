import { sum } from "../core/math.ts";
import { escapeLatex, LATEX_LETTER } from "./escape.ts";
import { type Column, fitTable, LINE_WIDTH, PADDING, widthOf } from "./latex-layout.ts";
import { type Caption, cellText, spreadRow } from "./typeset.ts";
import type { Table, TableCell } from "./view.ts";

const PREAMBLE = [
  "% Needs \\usepackage{booktabs,longtable}",
  `{\\scriptsize\\setlength{\\tabcolsep}{${PADDING / 2}pt}\\setlength{\\LTcapwidth}{\\linewidth}\\sloppy`,
  LATEX_LETTER,
].join("\n");

/** A fragment that needs the booktabs and longtable packages. A table that is wider than the page comes in parts. */
export function tablesLatex(tables: readonly Table[], { title, source, reading, notes }: Caption): string {
  const parts = tables.flatMap((table) =>
    fitTable(table).map((columns, i, all) => {
      const name = [title, table.title].filter(Boolean).join(". ");
      const part = all.length > 1 ? ` (part ${i + 1} of ${all.length})` : "";
      return longtable(table, columns, `${name}${part}. ${table.published ? "Published values" : source}`);
    }),
  );
  const paragraphs = (texts: string[]): string[] => texts.map((text) => `\\noindent ${breakable(text, 40)}`);
  const lead = [
    ...(tables.some(({ published }) => !published) ? [] : [`${title}. ${source}.`]),
    ...(reading ? [reading] : []),
  ];
  return `${[PREAMBLE, ...paragraphs(lead), ...parts, ...paragraphs(notes)].join("\n\n")}\n\\par}\n`;
}

function longtable({ head, sections }: Table, columns: Column[], caption: string): string {
  const rows = (all: TableCell[][]): string =>
    all.map((row) => `${rowLatex(row, columns)} \\tabularnewline\n`).join("");
  const top = `\\toprule\n${rows(head)}\\midrule\n`;
  const kinds = columns.map(({ width, wraps, isText }) => (wraps ? paragraphColumn(width) : isText ? "l" : "r"));
  return [
    `\\begin{longtable}{${kinds.join("")}}\n`,
    `\\caption*{${breakable(caption, 40)}.} \\\\\n${top}\\endfirsthead\n${top}\\endhead\n`,
    sections.map(rows).join("\\midrule\n"),
    "\\bottomrule\n\\end{longtable}",
  ].join("");
}

function rowLatex(row: TableCell[], columns: Column[]): string {
  const spread = spreadRow(row);
  const starts = row.flatMap((cell, i) => Array<number>(cell.span ?? 1).fill(i));
  const cells = row.flatMap((_, i) => {
    const under = columns.filter(({ index }) => starts[index] === i);
    return under.length ? cellLatex(spread[under[0].index], under) : [];
  });
  return cells.join(" & ");
}

function cellLatex(cell: TableCell, under: Column[]): string {
  const width = sum(under.map((column) => column.width + PADDING)) - PADDING;
  const wraps = cell.span ? widthOf(cellText(cell)) > width : under[0].wraps;
  let text = wraps ? breakable(cellText(cell), Math.floor(width / 4.5)) : escapeLatex(cellText(cell));
  if (cell.bold) text = `\\textbf{${text}}`;
  if (cell.published) text = `\\textit{${text}}`;
  if (!cell.span) return wraps ? `\\ragged${under[0].isText ? "right" : "left"} ${text}` : text;
  return `\\multicolumn{${under.length}}${wraps ? `{${paragraphColumn(width)}}{\\centering ${text}}` : `{c}{${text}}`}`;
}

function paragraphColumn(width: number): string {
  return `p{${(Math.floor((1000 * width) / LINE_WIDTH) / 1000).toFixed(3)}\\linewidth}`;
}

/** Lets a word of over `most` letters break after an underscore, and else wherever it must. */
function breakable(text: string, most: number): string {
  const pieces = (word: string): string[] =>
    word.length <= most
      ? [word]
      : word.split(/(?<=_)/).flatMap((part) => (part.length <= most ? part : (part.match(/.{1,4}/gu) ?? [])));
  const words = text.normalize("NFC").split(/\s+/);
  return words.map((word) => pieces(word).map(escapeLatex).join("\\allowbreak{}")).join(" ");
}
