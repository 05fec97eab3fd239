// Small pieces of HTML for widgets and questions. Arguments named `html` are markup; all others are escaped here.
import { decimal } from "../core/wording.ts";
import { escapeXml } from "../views/escape.ts";
import { tableHtml } from "../views/html.ts";
import type { TableCell } from "../views/view.ts";
import type { Action } from "./widget.ts";

type Attributes = Record<string, string | number | boolean | undefined>;

export function tag(name: string, attributes: Attributes, ...html: string[]): string {
  const written = Object.entries(attributes).map(([key, value]) =>
    value === undefined ? "" : ` ${key}="${escapeXml(String(value))}"`,
  );
  return `<${name}${written.join("")}>${html.join("")}</${name}>`;
}

export function textTag(name: string, text: string, className?: string): string {
  return tag(name, { class: className }, escapeXml(text));
}

/** A button in a widget's output. After a redraw the focus goes back to the element with the same `data-key`. */
export function actionButton({ name, value }: Action, attributes: Attributes, ...html: string[]): string {
  const hooks = { "data-act": name, "data-value": value, "data-key": `${name}-${value}` };
  return tag("button", { type: "button", ...hooks, ...attributes }, ...html);
}

/** A sentence's tokens as buttons, of which one is pressed. Pressing another sets the value `token`. */
export function tokenPicker(words: readonly string[], chosen: number): string {
  const buttons = words.map((word, i) => {
    const attributes = { class: "token", "aria-pressed": i === chosen, tabindex: i === chosen ? 0 : -1 };
    return actionButton({ name: "token", value: i }, attributes, escapeXml(word));
  });
  return tag("div", { class: "tokens", role: "group", "aria-label": "Tokens", "data-roving": "" }, ...buttons);
}

/** The first cell of each row heads it. */
export function table(title: string, head: string[], ...rows: (string | number | TableCell)[][]): string {
  const cells = (row: (string | number | TableCell)[]): TableCell[] =>
    row.map((cell, i) => ({ header: i === 0, ...(typeof cell === "object" ? cell : { text: String(cell) }) }));
  const body = rows.map(cells);
  const heads = cells(head).map((cell, i) => ({ ...cell, prose: body[0]?.[i].prose }));
  return tableHtml({ kind: "table", title, head: [heads], sections: [body] });
}

/** Values from 0 to 1, each written beside its bar. */
export function bars(title: string, names: string[], values: readonly (number | null)[], format = decimal): string {
  const lines = values.map((value, i) => {
    const bar = tag("i", { style: `--share:${(100 * (value ?? 0)).toFixed(1)}%` });
    return tag("li", {}, textTag("span", names[i]), bar, textTag("b", format(value)));
  });
  return caption(title) + tag("ul", { class: "bars" }, ...lines);
}

export const caption = (text: string): string => textTag("p", text, "block-title");

export function chips(texts: readonly string[]): string {
  return tag("span", { class: "chips" }, ...texts.map((text) => `${textTag("code", text)} `));
}

export function folded(summary: string, html: string): string {
  return tag("details", {}, textTag("summary", summary), html);
}

export const quoted = (text: string): string => `“${text}”`;
