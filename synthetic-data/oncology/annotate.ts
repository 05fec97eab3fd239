import type { Random } from "../../src/lib/core/random.ts";
import { byPosition, overlaps, type Span } from "../../src/lib/text/spans.ts";
import type { Label } from "./labels.ts";

/** The chance of each slip: per true mention, and for `decoy` per look-alike. */
export interface Noise {
  miss: number;
  shift: number;
  decoy: number;
}

/** Where an edge is in doubt: words just `before` or `after` a mention that may be taken in, or a part to `keep`. */
const EDGES: Record<string, { before?: RegExp; after?: RegExp; keep?: RegExp }> = {
  hormone_receptor_type: { after: /^ (?:status|protein|gene)\b/ },
  hormone_receptor_status: { keep: /(?<=ly )positive$/ },
  tumor_size: { after: /^ (?:mass|in greatest dimension)\b/, keep: /^[\d.]+(?: x [\d.]+)*(?= [cm]m)/ },
  tumor_site: { keep: /^[^,]+(?=,)|^.+(?= (?:position|quadrant)$)/ },
  cancer_grade: { before: /Nottingham $/ },
  cancer_laterality: { after: /^ breast\b/ },
  cancer_stage: { keep: /(?<=^stage )\w+$/i },
  histological_type: { keep: /^[^,]+(?=,)|(?<=^(?:invasive|infiltrating) )\w+ carcinoma$/i },
} satisfies Record<Label, unknown>;

const SIDE_VARIANT = /^[LR]t?$|-sided$|^bilateral$/i;

/** Strings that a guideline could put under either of two labels, with the chance of the less usual one. */
const AMBIGUOUS: [RegExp, Label, number][] = [
  [/^triple.negative$/i, "hormone_receptor_type", 0.3],
  [/^hormone receptor$/i, "hormone_receptor_status", 0.08],
  [/^high grade$/i, "histological_type", 0.2],
  [/^DCIS$/, "cancer_stage", 0.02],
];

const DECOYS: [RegExp, Label][] = [
  [/\b(?:left|right)\b/gi, "cancer_laterality"],
  [/\b(?:positive|negative)\b/gi, "hormone_receptor_status"],
  [/(?<![\d.]|x )\d[\d.]*(?: x [\d.]+)* [cm]m\b/g, "tumor_size"],
  [/\bgrade \d\b/gi, "cancer_grade"],
];

/** Simulates one pass of annotation. `altered` holds those of its spans that are not true mentions as they stand. */
export function annotate(
  random: Random,
  text: string,
  truth: readonly Span[],
  noise: Noise,
): { spans: Span[]; altered: Span[] } {
  const kept = truth
    .filter(() => !random.chance(noise.miss))
    .map((span) => (random.chance(noise.shift) ? shifted(text, span) : relabelled(random, text, span)));
  const mistaken = DECOYS.flatMap(([pattern, label]) =>
    [...text.matchAll(pattern)].map(({ 0: found, index }) => ({ start: index, end: index + found.length, label })),
  ).filter((decoy) => random.chance(noise.decoy) && ![...truth, ...kept].some((span) => overlaps(span, decoy)));
  const spans = [...kept, ...mistaken].sort(byPosition);
  return { spans, altered: spans.filter((span) => !truth.includes(span)) };
}

function shifted(text: string, span: Span): Span {
  const { start, end, label } = span;
  const { before, after, keep } = EDGES[label];
  const earlier = before?.exec(text.slice(Math.max(0, start - 20), start));
  if (earlier) return { start: start - earlier[0].length, end, label };
  const later = after?.exec(text.slice(end, end + 30));
  if (later && !SIDE_VARIANT.test(text.slice(start, end))) return { start, end: end + later[0].length, label };
  const part = keep?.exec(text.slice(start, end));
  return part ? { start: start + part.index, end: start + part.index + part[0].length, label } : span;
}

function relabelled(random: Random, text: string, span: Span): Span {
  const rule = AMBIGUOUS.find(([pattern]) => pattern.test(text.slice(span.start, span.end)));
  return rule && random.chance(rule[2]) ? { ...span, label: rule[1] } : span;
}
