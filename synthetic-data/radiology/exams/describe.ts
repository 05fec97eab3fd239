import { Random } from "../../../src/lib/core/random.ts";
import { zipf } from "../../grammar.ts";
import { sizeOf, type Trend, trendOf } from "../course.ts";
import type { Dictation, Values } from "../dictation.ts";
import { drawSide, type Patient, type Spread } from "../patient.ts";
import { ABDOMEN } from "../vocabulary/abdomen.ts";
import { SKELETON } from "../vocabulary/skeleton.ts";
import { THORAX } from "../vocabulary/thorax.ts";

const ORGANS = { ...THORAX, ...ABDOMEN, ...SKELETON };
export type OrganName = keyof typeof ORGANS;

interface Chronic {
  template: string;
  values: Values;
}

const chronics = new WeakMap<Patient, Map<OrganName, Chronic | undefined>>();

function drawChronic(patient: Patient, name: OrganName): Chronic | undefined {
  const random = new Random(patient.salt, name);
  if (!random.chance(ORGANS[name].rate)) return undefined;
  return {
    template: zipf(random, ORGANS[name].findings),
    values: {
      s: drawSide(random),
      mm: random.between(3, 9),
      cm: (random.between(11, 34) / 10).toFixed(1),
      grade: zipf(random, ["mild", "moderate", "mild to moderate"]),
      pole: random.pick(["upper pole", "lower pole", "interpolar region"]),
      cervical: zipf(random, ["C5-C6", "C6-C7", "C4-C5", "C3-C4"]),
      thoracic: random.pick(["T7", "T8", "T11", "T12"].filter((level) => level !== patient.boneSites.thoracic)),
      lumbar: zipf(random, ["L4-L5", "L5-S1", "L3-L4", "L2-L3"]),
    },
  };
}

/** The patient's lasting finding in an organ, the same in every report. */
export function chronicOf(patient: Patient, name: OrganName): Chronic | undefined {
  const known = chronics.get(patient) ?? new Map<OrganName, Chronic | undefined>();
  chronics.set(patient, known);
  if (!known.has(name)) known.set(name, drawChronic(patient, name));
  return known.get(name);
}

const FIRST_SEEN =
  "[{it}|{it}|note is made of {it}|incidental note is made of {it}|[the images show|images demonstrate|the study shows] {it}|{it} [noted|incidentally noted]]";
const SEEN_AGAIN =
  "[{it}, [unchanged|stable|as before|similar to prior]|{it}, [unchanged from|stable since|as on|similar to] {before}|[redemonstration of|note is again made of|no change in] {it}|{it} again [noted|seen]]";

/** Describes an organ's chronic finding, and returns whether it has one. `rank` 1 puts it in the impression. */
export function incidental(d: Dictation, name: OrganName, rank?: number): boolean {
  const chronic = chronicOf(d.patient, name);
  if (!chronic) return false;
  const notable = chronic.template[0] === "!";
  const it = d.say(notable ? chronic.template.slice(1) : chronic.template, chronic.values);
  d.find(ORGANS[name].heading, d.prior && d.random.chance(0.7) ? SEEN_AGAIN : FIRST_SEEN, { it });
  if (notable || rank) d.conclude("{it}", { it: it.replace(/^an? /, "") }, rank ?? 3);
  return true;
}

/** Describes each organ's chronic finding, or else its normality. */
export function describe(d: Dictation, ...names: OrganName[]): void {
  for (const name of names) {
    if (!incidental(d, name) && ORGANS[name].normal) d.find(ORGANS[name].heading, ORGANS[name].normal);
  }
}

/** As `describe`, for the organ that was asked about: its finding also reaches the impression. */
export function focus(d: Dictation, name: OrganName): void {
  if (!incidental(d, name, 2)) describe(d, name);
}

/** As `describe`, for organs that a brisk author passes over. */
export function glance(d: Dictation, ...names: OrganName[]): void {
  for (const name of names) if (d.random.chance(d.author.thoroughness)) describe(d, name);
}

export interface Measurement extends Values {
  kind: Trend;
  size: string;
  change: string;
  trend: string;
}

export function length(d: Dictation, millimetres: number, roundness?: number): string {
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
    size: length(d, now, roundness),
    change: d.say(CHANGES[kind], { was: length(d, before ?? 0, roundness) }),
    trend: d.say(TREND_WORDS[kind]),
  };
}

export function lesion(d: Dictation, which: Spread | "node" | "primary"): Measurement {
  if (which !== "node" && which !== "primary") report(d, which);
  return measured(d, (day) => sizeOf(d.patient, which, day), which === "primary" ? d.patient.roundness : undefined);
}

/** Notes in the chart that a metastasis has been reported, so that later histories may speak of it. */
export function report(d: Dictation, spread: Spread): void {
  if (!d.chart.known.has(spread)) d.chart.known.set(spread, d.day);
}
