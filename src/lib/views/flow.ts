import type { QuantityFindings } from "../studies/study.ts";
import { escapeXml } from "./escape.ts";
import { BOLD, FONT, INK, MUTED, NARROW, RULE, SERIES, TINT, WIDE, wrapped } from "./plot.ts";
import type { Panel } from "./view.ts";

export interface FlowStep {
  title: string;
  detail: string;
  isResult?: boolean;
}

export const step = (title: string, detail: string): FlowStep => ({ title, detail });
/** A step whose outcome is one of the exhibits. */
export const result = (title: string, detail: string): FlowStep => ({ title, detail, isResult: true });

export function quantitiesIn<Quantity extends string>({ rows }: QuantityFindings<Quantity>): Record<Quantity, number> {
  return Object.fromEntries(rows.map(({ quantity, value }) => [quantity, value])) as Record<Quantity, number>;
}

const GAP = 8;
const ARROW = 22;
const LINE = 17;
const INSET = 10;

/** A flow chart from top to bottom. The steps of one stage stand side by side. */
export function flowChart(description: string, stages: FlowStep[][]): Panel {
  const parts: string[] = [];
  let top = 1;
  let above: number[] = [];
  for (const steps of stages) {
    const { svg, height, centres } = boxes(steps, NARROW, GAP, top);
    const ends = above.length > centres.length ? above : centres;
    if (above.length) parts.push(...ends.map((x) => arrow(`M${x} ${top - ARROW + 3}v${ARROW - 6}m-4 -5l4 5l4 -5`)));
    parts.push(svg);
    above = centres;
    top += height + ARROW;
  }
  return panelOf(description, parts, NARROW, top - ARROW + 1);
}

/** A few steps from left to right, which takes little height. On a phone they run from top to bottom. */
export function flowRow(description: string, steps: FlowStep[]): Panel {
  const { svg, height, centres } = boxes(steps, WIDE, ARROW, 1);
  const arrows = centres
    .slice(1)
    .map((x, i) => arrow(`M${(x + centres[i] - ARROW) / 2 + 3} ${height / 2}h${ARROW - 6}m-5 -4l5 4l-5 4`));
  const stages = steps.map((each) => [each]);
  return { ...panelOf(description, [svg, ...arrows], WIDE, height + 2), narrow: flowChart(description, stages) };
}

/** Steps side by side, in boxes of one size. */
function boxes(
  steps: FlowStep[],
  room: number,
  gap: number,
  top: number,
): { svg: string; height: number; centres: number[] } {
  const width = Math.floor((room - 2 - gap * (steps.length - 1)) / steps.length);
  const texts = steps.map(({ title, detail }) => [
    ...wrapped(title, (width - INSET) / BOLD).map((text) => [text, `fill="${INK}" font-weight="600"`]),
    ...wrapped(detail, width - INSET).map((text) => [text, `fill="${MUTED}"`]),
  ]);
  const height = 2 * INSET + LINE * Math.max(...texts.map(({ length }) => length)) - 2;
  const centres = steps.map((_, i) => 1 + i * (width + gap) + width / 2);
  const parts = steps.flatMap(({ isResult }, i) => [
    `<rect x="${centres[i] - width / 2}" y="${top}" width="${width}" height="${height}" rx="4" fill="${TINT}" stroke="${isResult ? SERIES[0] : RULE}"/>`,
    ...texts[i].map(
      ([text, style], row) =>
        `<text x="${centres[i]}" y="${top + INSET + 12 + row * LINE}" ${style}>${escapeXml(text)}</text>`,
    ),
  ]);
  return { svg: parts.join(""), height, centres };
}

const arrow = (path: string): string => `<path d="${path}" fill="none" stroke="${MUTED}" stroke-width="1.3"/>`;

function panelOf(description: string, parts: string[], width: number, height: number): Panel {
  const svg = `<svg class="plot" width="${width}" height="${height}" viewBox="0 0 ${width} ${height}" font-family="${FONT}" font-size="12" text-anchor="middle">${parts.join("")}</svg>`;
  return { svg, width, height, description };
}
