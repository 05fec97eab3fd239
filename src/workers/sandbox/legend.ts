import * as Plot from "@observablehq/plot";
import { range } from "../../lib/core/collections.ts";
import { INK, plotPanel, shortened, textWidth } from "../../lib/views/plot.ts";
import type { Panel } from "../../lib/views/view.ts";

const MOST_ENTRIES = 60;
const STEPS = 7;
const LINE = 20;

interface Entry {
  value: unknown;
  text: string;
}

/** The colour or symbol legend that a plot asked for, as marks. A continuous scale is shown in steps. */
export function legendPanel(drawn: Element & Plot.Plot, options: Plot.PlotOptions, width: number): Panel | undefined {
  const [colours, symbols] = [drawn.scale("color"), drawn.scale("symbol")];
  const isWanted = (name: "color" | "symbol"): unknown => options[name]?.legend ?? options.legend;
  const scale = isWanted("color") && colours ? colours : isWanted("symbol") ? symbols : undefined;
  if (!scale?.domain) return undefined;
  const entries = entriesOf(scale).slice(0, MOST_ENTRIES);
  const styled = (by: Plot.Scale | undefined, value: unknown): string | undefined =>
    by && (by === scale || [...(by.domain ?? [])].includes(value)) ? by.apply(value) : undefined;
  const isHollow = drawn.querySelector('[aria-label="dot"][fill="none"], [aria-label="dot"] > [fill="none"]') !== null;
  let [left, top] = [8, LINE / 2];
  const placed = entries.map(({ value, text }) => {
    const room = textWidth(text) + 28;
    if (left > 8 && left + room > width) [left, top] = [8, top + LINE];
    left += room;
    return { x: left - room, y: top, text, colour: styled(colours, value) ?? INK, symbol: styled(symbols, value) };
  });
  return plotPanel("Legend", {
    width,
    height: top + LINE / 2 + 4,
    margin: 0,
    x: { type: "identity", axis: null },
    y: { type: "identity", axis: null },
    marks: placed.flatMap((entry) => [
      Plot.dot([entry], {
        x: "x",
        y: "y",
        r: 5,
        stroke: entry.colour,
        fill: isHollow && entry.symbol ? "none" : entry.colour,
        symbol: entry.symbol ?? "square",
      }),
      Plot.text([entry], { x: "x", y: "y", dx: 10, text: "text", textAnchor: "start" }),
    ]),
  });
}

function entriesOf({ type, domain = [] }: Plot.Scale): Entry[] {
  const values = [...domain];
  if (type === "ordinal") return values.map((value) => ({ value, text: shortened(String(value), 40) }));
  const brief = (value: number): string => String(Number(Number(value).toPrecision(3)));
  if (type === "threshold") {
    const below = { value: -Infinity, text: `under ${brief(values[0])}` };
    return [below, ...values.map((value) => ({ value, text: `from ${brief(value)}` }))];
  }
  const [first, last] = [Number(values[0]), Number(values.at(-1))];
  return range(STEPS).map((step) => {
    const share = step / (STEPS - 1);
    const value = type === "log" ? first * (last / first) ** share : first + (last - first) * share;
    return { value, text: brief(value) };
  });
}
