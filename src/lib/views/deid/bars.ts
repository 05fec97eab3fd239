import * as Plot from "@observablehq/plot";
import type { DrillTarget } from "../../studies/drill/subject.ts";
import { HALF } from "../dots.ts";
import { clipped, fitted, hooked, INK, MUTED, plotPanel, SERIES, TITLE, textWidth } from "../plot.ts";
import type { Panel } from "../view.ts";

export interface Bar {
  name: string;
  /** What is written at its end. */
  text: string;
  value?: number;
  low?: number | null;
  high?: number | null;
  /** The paper's value, drawn hollow. */
  published?: number;
  /** Sets it apart, by colour and in bold. */
  isMarked?: boolean;
  drill?: DrillTarget;
}

interface BarChart {
  title: string;
  /** A line under the title, which says what the marked bars are. */
  key?: string;
  bars: Bar[];
  /** The end of the scale, if that is not the longest bar's. */
  most?: number;
}

const LINE = 20;

const colourOf = ({ isMarked }: Bar): string => SERIES[isMarked ? 1 : 0];

/** Bars from zero, each named at its left and with its value at its end. */
export function barChart({ title, key, bars, most }: BarChart): Panel {
  const rows = bars.map((bar, y) => ({ ...bar, y, end: Math.max(bar.value ?? 0, bar.high ?? 0, bar.published ?? 0) }));
  const ours = rows.filter(({ value }) => value !== undefined);
  const theirs = rows.filter(({ published }) => published !== undefined);
  const choosable = ours.filter(({ drill }) => drill);
  const last = most ?? Math.max(1, ...rows.map(({ end }) => end));
  const marginRight = Math.max(...bars.map(({ text }) => textWidth(text))) + 6;
  const marginTop = key ? 2 * LINE : LINE;
  const band = (half: number): Plot.RectOptions => ({ x1: 0, y1: ({ y }) => y - half, y2: ({ y }) => y + half });
  return fitted((width) => {
    const name = (bar: Bar): string => clipped(bar.name, width / 2, bar.isMarked);
    const marginLeft = Math.max(...bars.map((bar) => textWidth(name(bar), bar.isMarked))) + 8;
    const corner = { frameAnchor: "top-left", dx: -marginLeft } as const;
    const names = { y: "y", frameAnchor: "left", dx: -marginLeft, text: name } as const;
    return plotPanel(`${title}: ${bars.map((bar) => `${bar.name} ${bar.text}`).join("; ")}`, {
      width,
      height: marginTop + LINE * bars.length,
      marginTop,
      marginLeft,
      marginRight,
      marginBottom: 0,
      x: { domain: [0, last], axis: null },
      y: { domain: [bars.length - 0.5, -0.5], axis: null },
      color: { type: "identity" },
      marks: [
        Plot.text([title], { ...corner, dy: 3 - marginTop, ...TITLE }),
        key ? Plot.text([key], { ...corner, dy: -LINE, fill: MUTED }) : null,
        Plot.text(
          rows.filter(({ isMarked }) => !isMarked),
          names,
        ),
        Plot.text(
          rows.filter(({ isMarked }) => isMarked),
          { ...names, fontWeight: 600 },
        ),
        Plot.rect(ours, { ...band(0.27), x2: "value", fill: colourOf }),
        Plot.rect(theirs, { ...band(0.35), x2: "published", stroke: colourOf, strokeWidth: 1.2 }),
        Plot.ruleY(
          ours.filter(({ low }) => typeof low === "number"),
          { y: "y", x1: "low", x2: "high", stroke: INK, strokeWidth: 1.5 },
        ),
        Plot.text(rows, { x: "end", y: "y", dx: 5, textAnchor: "start", text: "text" }),
        // A whole line is easier to hit than a short bar.
        Plot.rect(choosable, {
          ...band(0.5),
          x2: last,
          insetLeft: -marginLeft,
          insetRight: -marginRight,
          fill: "none",
          ...hooked(choosable, ({ drill }) => drill),
        }),
      ],
    });
  }, HALF);
}
