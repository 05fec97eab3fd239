// Drawn by hand and narrow, so that they are legible on a phone and the lessons' worker need not load Plot.
import { range } from "../core/collections.ts";
import { decimal } from "../core/wording.ts";
import { overlaps, type Span } from "../text/spans.ts";
import { escapeXml } from "../views/escape.ts";
import { type LossPoint, lossSvg } from "../views/loss.ts";
import { comparisonHtml } from "../views/spans.ts";
import { tag } from "./markup.ts";
import { extentOf, type LessonText } from "./reports.ts";

const WIDTH = 300;

export function drawing(description: string, height: number, html: string[]): string {
  const attributes = { class: "sketch", role: "img", "aria-label": description, viewBox: `0 0 ${WIDTH} ${height}` };
  return tag("svg", attributes, ...html);
}

export function label(x: number, y: number, text: string, anchor = "middle", className?: string): string {
  return tag("text", { x: x.toFixed(1), y: y.toFixed(1), "text-anchor": anchor, class: className }, escapeXml(text));
}

export function line(className: string, ...points: [x: number, y: number][]): string {
  return tag("polyline", { class: className, points: points.map((point) => point.map((n) => n.toFixed(1))).join(" ") });
}

const dot = (x: number, y: number): string => tag("circle", { class: "dot", cx: x.toFixed(1), cy: y.toFixed(1), r: 4 });

/** Scores at sizes that double, from 0 to 1. */
export function curveSvg(
  title: string,
  unit: string,
  sizes: readonly number[],
  scores: readonly (number | null)[],
): string {
  const x = (i: number): number => 48 + (i * (WIDTH - 66)) / (sizes.length - 1);
  const y = (score: number | null): number => 180 - 150 * (score ?? 0);
  const description = `${title}: ${scores.map((score, i) => `${decimal(score, 2)} at ${sizes[i]}`).join(", ")}`;
  return drawing(description, 218, [
    label(0, 12, title, "start", "strong"),
    ...[0, 0.5, 1].flatMap((level) => [
      line("rule", [28, y(level)], [WIDTH, y(level)]),
      label(22, y(level) + 4, String(level), "end"),
    ]),
    line("trace", ...scores.map((score, i): [number, number] => [x(i), y(score)])),
    ...scores.flatMap((score, i) => [
      dot(x(i), y(score)),
      label(x(i), y(score) + ((score ?? 0) > 0.2 ? 19 : -9), decimal(score, 2), "middle", "strong"),
      label(x(i), 196, String(sizes[i])),
    ]),
    label(WIDTH, 213, unit, "end"),
  ]);
}

export interface Strip {
  name: string;
  values: number[];
  interval?: [low: number, high: number];
}

/** One row of dots, or one interval, for each strip, on an axis that takes in `also`. Zero is ruled if it is there. */
export function stripsSvg(unit: string, strips: readonly Strip[], also: readonly number[] = []): string {
  const all = [...also, ...strips.flatMap(({ values, interval = [] }) => [...values, ...interval])];
  const [least, most] = [Math.min(...all), Math.max(...all)];
  const gap = [0.01, 0.02, 0.05, 0.1, 0.2].find((each) => (most - least) / each <= 4) ?? 0.5;
  const first = Math.floor(least / gap);
  const steps = Math.max(1, Math.ceil(most / gap) - first);
  const x = (value: number): number => 20 + ((value / gap - first) * (WIDTH - 40)) / steps;
  const bottom = 44 * strips.length + 4;
  const rows = strips.flatMap(({ name, values, interval }, row) => {
    const y = 44 * row + 30;
    const bar = interval ? [line("trace", [x(interval[0]), y], [x(interval[1]), y])] : [];
    return [label(0, y - 15, name, "start", "strong"), ...bar, ...values.map((value) => dot(x(value), y))];
  });
  const axis = range(steps + 1).flatMap((step) => {
    const value = (first + step) * gap;
    const rule = line(first + step ? "rule" : "zero", [x(value), 20], [x(value), bottom]);
    return [rule, label(x(value), bottom + 15, decimal(value, 2))];
  });
  const ranges = strips.map(({ name, values, interval = values }) => {
    return `${name}, ${decimal(Math.min(...interval))} to ${decimal(Math.max(...interval))}`;
  });
  return drawing(`${unit}: ${ranges.join("; ")}`, bottom + 38, [
    ...axis,
    ...rows,
    label(WIDTH, bottom + 33, unit, "end"),
  ]);
}

export const lossCurve = (losses: readonly LossPoint[], steps?: number): string =>
  lossSvg(losses, { steps, title: "Loss", width: WIDTH, height: 170 });

/** A report's first few sentences with entities, and what a model made of them. */
export function sampleHtml({ text, spans, sentences }: LessonText, predicted: readonly Span[]): string {
  const lines = sentences.map(extentOf).filter((sentence) => spans.some((span) => overlaps(span, sentence)));
  return lines
    .slice(0, 4)
    .map((within) => comparisonHtml(text, spans, predicted, { within }))
    .join("");
}
