import { sizeOf, type Trend, trendOf } from "../course.ts";
import type { Dictation, Values } from "../dictation.ts";
import type { Spread } from "../patient.ts";

interface Measurement extends Values {
  kind: Trend;
  size: string;
  change: string;
  trend: string;
}

export function writtenSize(d: Dictation, millimetres: number, roundness?: number): string {
  const axes = roundness ? [millimetres, Math.round(millimetres * roundness)] : [millimetres];
  const by = d.author.salt % 11 ? " x " : "x";
  if (millimetres < 10 || d.author.salt % 4 === 0) return `${axes.join(by)} mm`;
  return `${axes.map((axis) => (axis / 10).toFixed(1)).join(by)} cm`;
}

const CHANGES: Record<Trend, string> = {
  first: "",
  new: ", [new since|not present on|not seen on] {before}",
  larger: "[, previously {was}|, [increased|up|enlarged] from {was}[| on {priorDate}]| ({was} on {priorDate})]",
  smaller: "[, previously {was}|, [decreased|down] from {was}[| on {priorDate}]| ({was} on {priorDate})]",
  stable: "[, previously {was}|, [not significantly changed|essentially unchanged|stable] [since|from] {before}]",
};

const TREND_WORDS: Record<Trend, string> = {
  first: "",
  new: "[new|newly apparent] ",
  larger: "[enlarging|interval growth of the|increased size of the|progression of the] ",
  smaller: "[decreased size of the|interval decrease in the|smaller] ",
  stable: "[stable|unchanged|no significant change in the|stable appearance of the] ",
};

/** A lesion's {size}, its {change} since the prior study, and the {trend} that opens an impression. */
export function measured(d: Dictation, size: (day: number) => number, roundness?: number): Measurement {
  const now = size(d.day);
  const before = d.prior && size(d.prior.day);
  const kind = trendOf(now, before);
  return {
    kind,
    size: writtenSize(d, now, roundness),
    change: d.say(CHANGES[kind], { was: writtenSize(d, before ?? 0, roundness) }),
    trend: d.say(TREND_WORDS[kind]),
  };
}

export function lesion(d: Dictation, which: Spread | "node" | "primary"): Measurement {
  if (which !== "node" && which !== "primary") noteSpread(d, which);
  return measured(d, (day) => sizeOf(d.patient, which, day), which === "primary" ? d.patient.roundness : undefined);
}

/** Notes in the chart that a metastasis has been reported, so that later histories may speak of it. */
export function noteSpread(d: Dictation, spread: Spread): void {
  if (!d.chart.known.has(spread)) d.chart.known.set(spread, d.day);
}
