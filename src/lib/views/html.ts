import { groupBy } from "../core/collections.ts";
import { escapeXml as text } from "./escape.ts";
import type { Figure, Table, TableCell, View, ViewBlock } from "./view.ts";

export function linesHtml(lines: ViewBlock[][]): string {
  return lines.map((line) => (line[0]?.tab ? tabsHtml(line) : lineHtml(line))).join("");
}

const lineHtml = (line: ViewBlock[]): string => `<div class="line">${line.map(blockHtml).join("")}</div>`;

/** Radio buttons need no script. Their form keeps them apart from other tabs, and by its method goes nowhere. */
function tabsHtml(line: ViewBlock[]): string {
  const tabs = [...groupBy(line, ({ tab = "" }) => tab)].map(
    ([name, blocks], i) =>
      `<label><input type="radio" name="tab"${i ? "" : " checked"}>${text(name)}</label>${lineHtml(blocks)}`,
  );
  return `<form class="view-tabs" method="dialog">${tabs.join("")}</form>`;
}

export function viewHtml({ lines, folded }: View): string {
  const more = folded ? `<details><summary>${text(folded.title)}</summary>${linesHtml(folded.lines)}</details>` : "";
  return linesHtml(lines) + more;
}

function blockHtml(block: ViewBlock): string {
  const title = block.title ? `<p class="block-title">${text(block.title)}</p>` : "";
  const body = block.kind === "table" ? tableHtml(block) : figureHtml(block);
  return `<div class="block${block.published ? " published" : ""}">${title}${body}</div>`;
}

/** Wide content scrolls in a box of its own, which the keyboard can reach. */
function scrolling(html: string, label: string): string {
  return `<div class="scroll" tabindex="0" role="group" aria-label="${text(label)}">${html}</div>`;
}

function figureHtml({ title, panels, absent }: Figure): string {
  if (!panels.length) return `<p class="absent">${text(absent ?? "")}</p>`;
  const drawn = panels.map(
    ({ svg, narrow, description }) =>
      `<div role="img" aria-label="${text(description)}"${narrow ? ' class="fitted"' : ""}>${svg}${narrow?.svg ?? ""}</div>`,
  );
  return scrolling(`<div class="panels">${drawn.join("")}</div>`, title || "Figure");
}

export function tableHtml({ title, head, sections }: Table): string {
  const rows = (cells: TableCell[][], inHead: boolean): string =>
    cells.map((row) => `<tr>${row.map((cell) => cellHtml(cell, inHead)).join("")}</tr>`).join("");
  const body = sections.map((section) => `<tbody>${rows(section, false)}</tbody>`).join("");
  return scrolling(`<table><thead>${rows(head, true)}</thead>${body}</table>`, title || "Table");
}

function cellHtml(cell: TableCell, inHead: boolean): string {
  const tag = (inHead || cell.header) && cell.text ? "th" : "td";
  const classes = [cell.published && "published", (cell.prose || cell.header) && "words", cell.bold && "best"];
  const attributes = [
    tag === "th" && `scope="${inHead ? "col" : "row"}"`,
    cell.span && `colspan="${cell.span}"`,
    classes.some(Boolean) && `class="${classes.filter(Boolean).join(" ")}"`,
    cell.drill && "data-drill",
  ];
  const aside = cell.aside ? ` <small>${text(cell.aside)}</small>` : "";
  return `<${[tag, ...attributes.filter(Boolean)].join(" ")}>${text(cell.text)}${aside}</${tag}>`;
}

export function listHtml(items: readonly string[]): string {
  return items.map((item) => `<li>${text(item)}</li>`).join("");
}

export function definitionsHtml(entries: readonly [term: string, value: string][]): string {
  return `<dl>${entries.map(([term, value]) => `<dt>${text(term)}</dt><dd>${text(value)}</dd>`).join("")}</dl>`;
}
