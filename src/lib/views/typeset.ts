import { escapeLatex, escapeMarkdown } from "./escape.ts";
import type { Table, TableCell } from "./view.ts";

/** What every export carries: which exhibit it is, where its numbers come from, and what qualifies them. */
export interface Caption {
  title: string;
  source: string;
  notes: string[];
}

export const cellText = ({ text, aside }: TableCell): string => (aside ? `${text} ${aside}` : text);

/** A row with one entry for each column: a cell that spans several is repeated. */
export function spreadRow(row: TableCell[]): TableCell[] {
  return row.flatMap((cell) => Array<TableCell>(cell.span ?? 1).fill(cell));
}

export function tablesMarkdown(tables: readonly Table[], { title, source, notes }: Caption): string {
  const line = (cells: string[]): string => `| ${cells.join(" | ")} |`;
  const parts = tables.flatMap((table) => {
    // Markdown has one row of headings, so stacked ones are joined.
    const head = table.head.map(spreadRow);
    const names = head[0].map((_, i) =>
      escapeMarkdown(
        head
          .map((row) => row[i].text)
          .filter(Boolean)
          .join(" "),
      ),
    );
    const body = table.sections.flat().map(spreadRow);
    const rules = names.map((_, i) => (body[0]?.[i].header || body[0]?.[i].prose ? ":--" : "--:"));
    const rows = body.map((row) =>
      row.map((cell) => (cell.bold ? `**${escapeMarkdown(cellText(cell))}**` : escapeMarkdown(cellText(cell)))),
    );
    return [
      ...(table.title ? [`### ${escapeMarkdown(table.title)}`] : []),
      [names, rules, ...rows].map(line).join("\n"),
    ];
  });
  return `${[`## ${escapeMarkdown(title)}`, `*${escapeMarkdown(source)}*`, ...parts, ...notes.map(escapeMarkdown)].join("\n\n")}\n`;
}

/** A fragment that needs the booktabs and longtable packages. */
export function tablesLatex(tables: readonly Table[], { title, source, notes }: Caption): string {
  const cell = (each: TableCell): string => {
    const text = each.bold ? `\\textbf{${escapeLatex(cellText(each))}}` : escapeLatex(cellText(each));
    return each.span ? `\\multicolumn{${each.span}}{c}{${text}}` : text;
  };
  const rows = (all: TableCell[][]): string => all.map((row) => `${row.map(cell).join(" & ")} \\\\\n`).join("");
  const parts = tables.map((table) => {
    const body = table.sections.flat().map(spreadRow);
    const columns = spreadRow(table.head[0]).map((_, i) => {
      if (body.some((row) => row[i].text.length > 40)) return "p{0.2\\linewidth}";
      return body[0]?.[i].header || body[0]?.[i].prose ? "l" : "r";
    });
    return [
      `\\begin{longtable}{${columns.join("")}}\n`,
      `\\caption{${escapeLatex([title, table.title, source].filter(Boolean).join(". "))}.} \\\\\n`,
      `\\toprule\n${rows(table.head)}\\midrule\n\\endfirsthead\n\\toprule\n${rows(table.head)}\\midrule\n\\endhead\n`,
      table.sections.map(rows).join("\\midrule\n"),
      "\\bottomrule\n\\end{longtable}",
    ].join("");
  });
  const preamble = "% Needs \\usepackage{booktabs,longtable}\n{\\scriptsize\\setlength{\\tabcolsep}{3pt}";
  return `${[preamble, ...parts, ...notes.map((note) => `\\noindent ${escapeLatex(note)}`)].join("\n\n")}\n\\par}\n`;
}
