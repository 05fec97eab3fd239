import { getOrCreate } from "../../../src/lib/core/collections.ts";
import { Random } from "../../../src/lib/core/random.ts";
import { zipf } from "../../grammar.ts";
import type { Dictation, Values } from "../dictation.ts";
import { fromTail } from "../past.ts";
import { drawSide, type RadiologyPatient } from "../patient.ts";
import { ABDOMEN } from "../vocabulary/abdomen.ts";
import { SKELETON } from "../vocabulary/skeleton.ts";
import { THORAX } from "../vocabulary/thorax.ts";

const ORGANS = { ...THORAX, ...ABDOMEN, ...SKELETON };
export type OrganName = keyof typeof ORGANS;

interface Chronic {
  template: string;
  values: Values;
}

const chronics = new WeakMap<RadiologyPatient, Map<OrganName, Chronic | undefined>>();

function drawChronic(patient: RadiologyPatient, name: OrganName): Chronic | undefined {
  const random = new Random(patient.salt, name);
  if (!random.chance(ORGANS[name].rate)) return undefined;
  return {
    template: fromTail(random, ORGANS[name].findings),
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
export function chronicOf(patient: RadiologyPatient, name: OrganName): Chronic | undefined {
  const known = getOrCreate(chronics, patient, () => new Map());
  return getOrCreate(known, name, () => drawChronic(patient, name));
}

const FIRST_SEEN =
  "[{it}|{it}|{it}|{it}|[|incidental ]note is made of {it}|[the images show|images demonstrate|the study shows] {it}|{it} [noted|incidentally noted]]";
const SEEN_AGAIN =
  "[{it}, [unchanged|stable|as before|chronic|longstanding|similar]|{it}, [[unchanged|stable|static|constant|unaltered|present|visible|documented|evident] since|[similar|comparable|identical] to|[also|as|described|reported] on] {priorDate}|no [interval |]change in {it} [since|from|versus] {priorDate}|{it}, [stable|unchanged] [vs.|from] {priorDate}|stable appearance of {it} since {priorDate}|[redemonstration of|again seen:] {it}|{it} ([also|cf.|see] {priorDate})]";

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

/** As `describe`, for organs whose normality a brisk author passes over. */
export function glance(d: Dictation, ...names: OrganName[]): void {
  for (const name of names)
    if (d.random.chance(chronicOf(d.patient, name) ? 0.8 : d.author.thoroughness)) describe(d, name);
}
