import { escapeMarkdown } from "./escape.ts";
import { type Caption, cellText, spreadRow } from "./typeset.ts";
import type { Table } from "./view.ts";

export function tablesMarkdown(tables: readonly Table[], { title, source, reading, notes }: Caption): string {
  const line = (cells: string[]): string => `| ${cells.join(" | ")} |`;
  const parts = tables.flatMap((table) => {
    // Markdown has one row of headings, so stacked ones are joined.
    const head = table.head.map(spreadRow);
    const names = head[0].map((_, i) => escapeMarkdown(head.flatMap((row) => row[i].text || []).join(" ")));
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
  const head = [`## ${escapeMarkdown(title)}`, `*${escapeMarkdown(source)}*`, ...(reading ? [paragraph(reading)] : [])];
  return `${[...head, ...parts, ...notes.map(paragraph)].join("\n\n")}\n`;
}

/** A paragraph that starts like a list is still a paragraph. */
function paragraph(text: string): string {
  return escapeMarkdown(text.trim()).replace(/^[-+]|(?<=^\d+)[.)](?= )/, "\\$&");
}
