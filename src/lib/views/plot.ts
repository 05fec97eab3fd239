import * as Plot from "@observablehq/plot";
import { parseHTML } from "linkedom/worker";
import { sum } from "../core/math.ts";
import type { DrillTarget } from "../studies/drill/subject.ts";
import { printable } from "./escape.ts";
import type { Panel } from "./view.ts";

/** These three have the same widths, so a margin that is computed here holds on any device. Journals ask for them, too. */
export const FONT = "Arial, Helvetica, Liberation Sans, sans-serif";
export const FONT_SIZE = 12;

// A page sets these variables for its theme. The fallbacks are the light theme, which exports use.
export const INK = "var(--text, #1b1e23)";
export const MUTED = "var(--muted, #5a616b)";
export const PAPER = "var(--background, #fdfdfb)";
export const RULE = "var(--rule, #d9dad5)";
export const TINT = "var(--tint, #f2f2ed)";
export const SERIES = ["#0072b2", "#d55e00", "#009e73", "#882255"].map(
  (colour, i) => `var(--series-${i + 1}, ${colour})`,
);

/** The width of the text on a phone, which is also one column of a journal, and on a desktop, which is two. */
export const NARROW = 328;
export const WIDE = 680;

/** Draws a chart at both widths. A page shows the one that fits. */
export function fitted(draw: (width: number) => Panel, wide = WIDE): Panel {
  const panel = draw(wide);
  return panel.width > NARROW ? { ...panel, narrow: draw(NARROW) } : panel;
}

/** An axis whose label is centred beneath it. */
export const CENTRED_LABEL = { labelArrow: "none", labelAnchor: "center" } as const;

/** Marks a panel's title, each line of which has the top 15 px to itself. A figure for a paper may go without. */
export const TITLE = { fontWeight: 600, className: "title" };
const TITLE_LINE = 15;

const { document } = parseHTML("<html></html>");

const targetsOfGroups = new WeakMap<Element, DrillTarget[]>();

/** Options that let a reader choose any item of a mark, such as a dot or a cell. Nothing is hooked unless all have a target. */
export function hooked<T>(
  data: readonly T[],
  targetOf: (datum: T) => DrillTarget | undefined,
): { render: Plot.RenderFunction } {
  return {
    render(index, scales, values, dimensions, context, next) {
      const group = next?.(index, scales, values, dimensions, context) ?? null;
      const targets = Array.from(index).flatMap((i) => targetOf(data[i]) ?? []);
      if (!group || targets.length < index.length) return group;
      group.setAttribute("data-drill", "marks");
      targetsOfGroups.set(group, targets);
      return group;
    },
  };
}

/** Text cannot hold a "<", so a label that reads like a hook is left alone. */
export function withoutHooks(svg: string): string {
  return svg.replace(/(<g\b[^>]*?) data-drill="marks"/g, "$1");
}

/** Draws a plot without a browser, so that the build, a worker and the command line all give the same SVG. */
export function plotPanel(description: string, options: Plot.PlotOptions & { width: number; height: number }): Panel {
  const plot = Plot.plot({ document: document as unknown as Document, className: "plot", ...options });
  plot.querySelector("style")?.remove();
  // Plot's own labels of its marks are not allowed on plain groups; the panel has one description instead.
  for (const group of plot.querySelectorAll("[aria-label]")) group.removeAttribute("aria-label");
  plot.setAttribute("font-family", FONT);
  plot.setAttribute("font-size", String(FONT_SIZE));
  const svg = printable(plot.outerHTML)
    .replaceAll("&nbsp;", "&#160;")
    .replace(/<[^>]+>/g, (tag) => tag.replace(/\d+\.\d{3,}/g, (number) => String(Number(Number(number).toFixed(2)))));
  const targets = [...plot.querySelectorAll("[data-drill]")].flatMap((group) => targetsOfGroups.get(group) ?? []);
  const title = [...plot.querySelectorAll(".title text")].map(({ textContent }) => textContent);
  return { svg, width: options.width, height: options.height, description, title, targets };
}

export function withoutTitle({ title = [], ...panel }: Panel): Panel {
  const top = TITLE_LINE * title.length;
  const height = panel.height - top;
  const svg = panel.svg
    .replace(/<g\b[^>]* class="title".*?<\/g>/s, "")
    .replace(/ height="[^"]*"/, ` height="${height}"`)
    .replace(/ viewBox="[^"]*"/, ` viewBox="0 ${top} ${panel.width} ${height}"`);
  return { ...panel, svg, height };
}

/** The most that a letter of each kind takes at 12 px. Any other, such as a capital, takes 9.4. */
const LETTER_WIDTHS: [RegExp, number][] = [
  [/[ijl'|]/, 2.7],
  [/[ftrI .,:;!/()[\]-]/, 4],
  [/[mwMW%@…→—\u2e80-\u{10ffff}]/u, 12],
  [/[\p{Ll}\d_]/u, 6.7],
];

/** How wide a text is drawn, or a little more. */
export function textWidth(text: string, isBold = false): number {
  const widths = [...text].map((letter) => LETTER_WIDTHS.find(([kind]) => kind.test(letter))?.[1] ?? 9.4);
  return Math.ceil(sum(widths) * (isBold ? 1.1 : 1));
}

/** A text that is no wider than `width`. Its middle goes, since long names often differ only at their ends. */
export function clipped(text: string, width: number, isBold = false): string {
  if (textWidth(text, isBold) <= width) return text;
  const letters = [...text];
  const keeping = (count: number): string =>
    `${letters.slice(0, count - Math.floor(count / 3)).join("")}…${letters.slice(letters.length - Math.floor(count / 3)).join("")}`;
  let count = 1;
  while (textWidth(keeping(count + 1), isBold) <= width) count++;
  return keeping(count);
}

export function shortened(text: string, most: number): string {
  const letters = [...text];
  return letters.length <= most ? text : `${letters.slice(0, most - 9).join("")}…${letters.slice(-8).join("")}`;
}

/** Places for the names of ascending values, as near to them as can be, at least `step` apart and none above `top`. */
export function spreadApart(values: readonly number[], step: number, top: number): number[] {
  const at = [...values];
  for (let i = 1; i < at.length; i++) at[i] = Math.max(at[i], at[i - 1] + step);
  for (let i = at.length - 1; i >= 0; i--) at[i] = Math.min(at[i], (at[i + 1] ?? top + step) - step);
  return at;
}

/** Breaks text at spaces into lines of about `width` pixels. */
export function wrapped(text: string, width: number, isBold = false): string[] {
  const lines: string[] = [];
  for (const word of text.split(" ")) {
    const longer = `${lines.at(-1)} ${word}`;
    if (lines.length && textWidth(longer, isBold) <= width) lines[lines.length - 1] = longer;
    else lines.push(word);
  }
  return lines;
}
