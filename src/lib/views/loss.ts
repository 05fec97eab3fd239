// Drawn by hand, so that a page can redraw it at every step without loading Plot.
import { decimal, thousands } from "../core/wording.ts";
import { escapeXml } from "./escape.ts";

export interface LossPoint {
  step: number;
  loss: number;
}

export interface LossOptions {
  /** Where the axis ends. By default, at the last point. */
  steps?: number;
  /** What a step is called. */
  unit?: string;
  title?: string;
  width?: number;
  height?: number;
}

const MARGIN = { top: 26, right: 18, bottom: 38, left: 54 };
const MOST_POINTS = 120;
const MUTED = "var(--muted, #5a616b)";

/** The means of runs of equal length, at most `most` of them. */
export function thinned(points: readonly LossPoint[], most = MOST_POINTS): LossPoint[] {
  const size = Math.ceil(points.length / most);
  return Array.from({ length: Math.ceil(points.length / (size || 1)) }, (_, i) => {
    const run = points.slice(i * size, (i + 1) * size);
    return { step: run[run.length - 1].step, loss: run.reduce((total, { loss }) => total + loss, 0) / run.length };
  });
}

/** Round values from 0 to at least `most`, none closer than `finest`. */
function ticksTo(most: number, finest: number): number[] {
  const rough = Math.max(most / 4, finest);
  const power = 10 ** Math.floor(Math.log10(rough));
  const gap = power * ([1, 2, 5].find((factor) => factor * power >= rough) ?? 10);
  return Array.from({ length: Math.max(1, Math.ceil(most / gap)) + 1 }, (_, i) => Number((i * gap).toPrecision(3)));
}

const tickText = (value: number): string =>
  value >= 1e6 ? `${value / 1e6}M` : value >= 1000 ? thousands(value) : `${value}`;

/** A curve of the training loss, as a whole `<svg>` that shrinks to its container. */
export function lossSvg(all: readonly LossPoint[], options: LossOptions = {}): string {
  const { unit = "Step", title = "Training loss", width = 520, height = 200 } = options;
  const points = thinned(all.filter(({ loss }) => Number.isFinite(loss)));
  const [first, last] = [points.at(0), points.at(-1)];
  const steps = Math.max(1, options.steps ?? 0, last?.step ?? 0);
  const levels = ticksTo(Math.max(0, ...points.map(({ loss }) => loss)) || 1, 1e-6);
  const [bottom, right] = [height - MARGIN.bottom, width - MARGIN.right];
  const x = (step: number): string => (MARGIN.left + ((right - MARGIN.left) * step) / steps).toFixed(1);
  const y = (loss: number): string =>
    (bottom - ((bottom - MARGIN.top) * Math.max(0, loss)) / levels[levels.length - 1]).toFixed(1);
  const rules = levels.map(
    (level) =>
      `<path d="M${MARGIN.left} ${y(level)}H${right}" stroke="var(--rule, #d9dad5)"/>` +
      `<text x="${MARGIN.left - 6}" y="${y(level)}" dy="4" text-anchor="end">${tickText(level)}</text>`,
  );
  const marks = ticksTo(steps, 1)
    .filter((step) => step <= steps)
    .map((step) => `<text x="${x(step)}" y="${bottom + 16}" text-anchor="middle">${tickText(step)}</text>`);
  const line = points.map(({ step, loss }) => `${x(step)},${y(loss)}`).join(" ");
  const course = first && last ? `from ${decimal(first.loss)} to ${decimal(last.loss)}` : "not yet known";
  return [
    `<svg xmlns="http://www.w3.org/2000/svg" role="img" aria-label="${escapeXml(`${title}: ${course}`)}" width="${width}"`,
    ` viewBox="0 0 ${width} ${height}" style="max-width:100%" font-family="system-ui, sans-serif" font-size="12" fill="${MUTED}">`,
    `<text y="12" font-weight="600" fill="var(--text, #1b1e23)">${escapeXml(title)}</text>`,
    ...rules,
    ...marks,
    `<text x="${right}" y="${height - 4}" text-anchor="end">${escapeXml(unit)}</text>`,
    `<g stroke="var(--series-1, #0072b2)" fill="none" stroke-width="1.75" stroke-linejoin="round"><polyline points="${line}"/>`,
    last ? `<circle cx="${x(last.step)}" cy="${y(last.loss)}" r="2"/></g>` : "</g>",
    last ? `<text x="${right}" y="12" text-anchor="end">${decimal(last.loss)}</text>` : "",
    "</svg>",
  ].join("");
}
