import type { QuantityFindings } from "../studies/study.ts";
import { escapeXml } from "./escape.ts";
import { FONT, INK, MUTED, RULE, SERIES, TINT, wrapped } from "./plot.ts";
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

const WIDTH = 328;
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
    const width = (WIDTH - 2 - GAP * (steps.length - 1)) / steps.length;
    const details = steps.map(({ detail }) => wrapped(detail, width - INSET));
    const height = 2 * INSET + LINE * (1 + Math.max(...details.map((lines) => lines.length))) - 2;
    const centres = steps.map((_, i) => 1 + i * (width + GAP) + width / 2);
    if (above.length) parts.push(...(above.length > centres.length ? above : centres).map((x) => arrow(x, top)));
    steps.forEach(({ title, isResult }, i) => {
      const line = (text: string, row: number, style: string): string =>
        `<text x="${centres[i]}" y="${top + INSET + 12 + row * LINE}" ${style}>${escapeXml(text)}</text>`;
      parts.push(
        `<rect x="${centres[i] - width / 2}" y="${top}" width="${width}" height="${height}" rx="4" fill="${TINT}" stroke="${isResult ? SERIES[0] : RULE}"/>`,
        line(title, 0, `fill="${INK}" font-weight="600" font-size="13"`),
        ...details[i].map((text, row) => line(text, row + 1, `fill="${MUTED}"`)),
      );
    });
    above = centres;
    top += height + ARROW;
  }
  const height = top - ARROW + 1;
  const svg = `<svg class="plot" width="${WIDTH}" height="${height}" viewBox="0 0 ${WIDTH} ${height}" font-family="${FONT}" font-size="12" text-anchor="middle">${parts.join("")}</svg>`;
  return { svg, width: WIDTH, height, description };
}

function arrow(x: number, bottom: number): string {
  return `<path d="M${x} ${bottom - ARROW + 3}v${ARROW - 6}m-4 -5l4 5l4 -5" fill="none" stroke="${MUTED}" stroke-width="1.3"/>`;
}
