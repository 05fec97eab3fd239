import * as Plot from "@observablehq/plot";
import { parseHTML } from "linkedom/worker";
import { printable } from "../../lib/views/escape.ts";
import { FONT, FONT_SIZE, PAPER, textWidth } from "../../lib/views/plot.ts";
import type { Panel, View } from "../../lib/views/view.ts";
import { legendPanel } from "./legend.ts";

type Drawn = ReturnType<typeof Plot.plot>;

const document = parseHTML("<html></html>").document as unknown as Document;
const optionsOf = new WeakMap<object, Plot.PlotOptions>();

/** Plot sets legends and titles in HTML and on a canvas. A worker has neither, so they are added afterwards. */
function plot(options: Plot.PlotOptions = {}): Drawn {
  const bare: Plot.PlotOptions = {
    className: "plot",
    ...options,
    document,
    figure: false,
    color: { ...options.color, legend: false },
    symbol: { ...options.symbol, legend: false },
    opacity: { ...options.opacity, legend: false },
  };
  const drawn = Plot.plot(options.margin === undefined ? { ...margins(Plot.plot(bare)), ...bare } : bare);
  optionsOf.set(drawn, options);
  return drawn;
}

/** Room for the axes of a first draft. Plot's own margins are for smaller text, and cut off long names. */
function margins(drawn: Drawn): Plot.PlotOptions {
  const room = (scale: "y" | "fy"): number => {
    const ticks = drawn.querySelectorAll(`[aria-label="${scale}-axis tick label"] text`);
    return Math.max(0, ...[...ticks].slice(0, 500).map(({ textContent }) => textWidth(textContent ?? "")));
  };
  const [y, fy] = [room("y"), room("fy")].map((width) => width && Math.min(width + 34, 280));
  const hasLabel = (scale: "x" | "y"): boolean => drawn.querySelector(`[aria-label="${scale}-axis label"]`) !== null;
  return {
    marginLeft: y || fy || undefined,
    marginRight: (y && fy) || undefined,
    marginTop: hasLabel("y") && !drawn.scale("fx") ? 28 : undefined,
    marginBottom: hasLabel("x") ? 42 : undefined,
  };
}

Plot.Mark.prototype.plot = function (this: Plot.Markish, { marks = [], ...options }: Plot.PlotOptions = {}): Drawn {
  return plot({ ...options, marks: [...marks, this] });
};

/** Plot as edited code has it: it draws without a browser. */
export const WorkerPlot = { ...Plot, plot };

export function isPlot(value: unknown): value is Drawn {
  return optionsOf.has(value as object);
}

export function plotView(drawn: Drawn): View {
  const options = optionsOf.get(drawn) ?? {};
  const title = [options.title, options.subtitle].filter(Boolean).join(". ");
  const chart = panelOf(drawn, options.ariaLabel ?? (title || "A plot drawn by edited code"));
  const legend = legendPanel(drawn, options, chart.width);
  return {
    lines: [[{ kind: "figure", title, panels: [legend ? stacked(legend, chart) : chart] }]],
    remarks: options.caption ? [String(options.caption)] : [],
  };
}

/** The data of each of a plot's marks. */
export function plottedData(drawn: Drawn): unknown[] {
  const marks = ((optionsOf.get(drawn)?.marks ?? []) as unknown[]).flat(9);
  return marks.map((mark) => (mark as { data?: unknown } | null)?.data);
}

function panelOf(drawn: Drawn, description: string): Panel {
  drawn.querySelector("style")?.remove();
  drawn.setAttribute("font-family", FONT);
  drawn.setAttribute("font-size", String(FONT_SIZE));
  drawn.setAttribute("overflow", "visible");
  const svg = printable(drawn.outerHTML).replaceAll("&nbsp;", "&#160;").replaceAll("var(--plot-background)", PAPER);
  return { svg, width: Number(drawn.getAttribute("width")), height: Number(drawn.getAttribute("height")), description };
}

function stacked(above: Panel, below: Panel): Panel {
  const [width, height] = [below.width, above.height + below.height];
  const svg =
    `<svg width="${width}" height="${height}" overflow="visible">${above.svg}` +
    `<g transform="translate(0,${above.height})">${below.svg}</g></svg>`;
  return { ...below, svg, height };
}
