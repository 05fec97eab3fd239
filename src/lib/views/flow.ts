import { range } from "../core/collections.ts";
import type { QuantityFindings } from "../studies/study.ts";
import { escapeXml } from "./escape.ts";
import { clipped, FONT, INK, MUTED, NARROW, RULE, SERIES, TINT, WIDE, wrapped } from "./plot.ts";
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
const LINE = 16;
const INSET = 8;

/** A flow chart from top to bottom. The steps of one stage stand side by side. */
export function flowChart(description: string, stages: FlowStep[][]): Panel {
  const parts: string[] = [];
  let top = 1;
  let above: number[] = [];
  for (const steps of stages) {
    const width = shareOf(NARROW - 2, steps.length, GAP);
    const height = heightOf(steps, width);
    const centres = steps.map((_, i) => 1 + i * (width + GAP) + width / 2);
    const ends = above.length > centres.length ? above : centres;
    if (above.length) parts.push(...ends.map((x) => arrow(`M${x} ${top - ARROW + 3}v${ARROW - 6}m-4 -5l4 5l4 -5`)));
    parts.push(...steps.map((each, i) => box(each, centres[i], top + height / 2, width, height)));
    above = centres;
    top += height + ARROW;
  }
  return panelOf(description, parts, NARROW, top - ARROW + 1);
}

/** A flow chart from left to right, which takes little height. On a phone it runs from top to bottom. */
export function flowRow(description: string, stages: FlowStep[][]): Panel {
  const width = shareOf(WIDE - 2, stages.length, ARROW);
  const whole = Math.max(...stages.map((steps) => steps.length * (heightOf(steps, width) + GAP) - GAP));
  const middlesOf = (count: number): number[] =>
    range(count).map((i) => 1 - GAP / 2 + ((i + 0.5) * (whole + GAP)) / count);
  const parts = stages.flatMap((steps, i) => {
    const left = 1 + i * (width + ARROW);
    const ends = i ? middlesOf(Math.max(steps.length, stages[i - 1].length)) : [];
    const height = shareOf(whole, steps.length, GAP);
    return [
      ...ends.map((y) => arrow(`M${left - ARROW + 3} ${y}h${ARROW - 6}m-5 -4l5 4l-5 4`)),
      ...middlesOf(steps.length).map((y, j) => box(steps[j], left + width / 2, y, width, height)),
    ];
  });
  return { ...panelOf(description, parts, WIDE, whole + 2), narrow: flowChart(description, stages) };
}

const shareOf = (room: number, count: number, gap: number): number => Math.floor((room - gap * (count - 1)) / count);

function linesOf({ title, detail }: FlowStep, width: number): [text: string, style: string][] {
  const lines = (text: string, isBold: boolean, style: string): [string, string][] =>
    wrapped(text, width - INSET, isBold).map((line) => [clipped(line, width - 2, isBold), style]);
  return [...lines(title, true, `fill="${INK}" font-weight="600"`), ...lines(detail, false, `fill="${MUTED}"`)];
}

const heightOf = (steps: FlowStep[], width: number): number =>
  2 * INSET + LINE * Math.max(...steps.map((each) => linesOf(each, width).length));

/** A step, by its centre. */
function box(step: FlowStep, x: number, y: number, width: number, height: number): string {
  const texts = linesOf(step, width).map(
    ([text, style], i, { length }) =>
      `<text x="${x}" y="${y + 4 + LINE * (i - (length - 1) / 2)}" ${style}>${escapeXml(text)}</text>`,
  );
  return `<rect x="${x - width / 2}" y="${y - height / 2}" width="${width}" height="${height}" rx="4" fill="${TINT}" stroke="${step.isResult ? SERIES[0] : RULE}"/>${texts.join("")}`;
}

const arrow = (path: string): string => `<path d="${path}" fill="none" stroke="${MUTED}" stroke-width="1.3"/>`;

function panelOf(description: string, parts: string[], width: number, height: number): Panel {
  const svg = `<svg class="plot" width="${width}" height="${height}" viewBox="0 0 ${width} ${height}" font-family="${FONT}" font-size="12" text-anchor="middle">${parts.join("")}</svg>`;
  return { svg, width, height, description };
}
