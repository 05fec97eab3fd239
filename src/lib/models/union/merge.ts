import { distinct } from "../../core/collections.ts";
import { coveredBy } from "../../text/entities.ts";
import { overlapGroups } from "../../text/overlaps.ts";
import { byPosition, type Extent, trimExtent } from "../../text/spans.ts";
import type { PredictedSpan } from "../tagger.ts";

/** What one member of a union found in a text. */
export interface Finds {
  name: string;
  spans: readonly PredictedSpan[];
}

/**
 * All that any member found, in text order and with no overlaps. Spans that overlap become one, with the label of the
 * longest, or on a tie of the earlier member. A token that is only suspected does not lengthen a span that was found.
 */
export function mergeFinds(text: string, members: readonly Finds[]): PredictedSpan[] {
  const all = members.flatMap(({ name, spans }) => spans.map((span) => ({ foundBy: [name], ...span })));
  const found = merged(all.filter(({ by }) => !by));
  const suspected = all.filter(({ by }) => by);
  if (!suspected.length) return found;
  const covered = coveredBy(found, text.length);
  const rest = suspected.flatMap((span) => uncovered(text, span, covered).map((part) => ({ ...span, ...part })));
  return [...found, ...merged(rest)].sort(byPosition);
}

/** The parts of an extent that are not covered, without white space at their edges. */
export function uncovered(text: string, extent: Extent, covered: Uint8Array): Extent[] {
  const parts: Extent[] = [];
  for (let start = extent.start, end = start; start < extent.end; start = ++end) {
    while (end < extent.end && !covered[end]) end++;
    const part = trimExtent(text, { start, end });
    if (part.start < part.end) parts.push(part);
  }
  return parts;
}

export function merged(spans: PredictedSpan[]): PredictedSpan[] {
  return overlapGroups(spans).map(asOne);
}

/** A span without a score is certain, and so is whatever it is a part of. */
function asOne(group: PredictedSpan[]): PredictedSpan {
  const { score, ...one } = group.reduce((best, span) => (span.end - span.start > best.end - best.start ? span : best));
  let highest = 0;
  for (const { start, end, score = Infinity } of group) {
    [one.start, one.end, highest] = [Math.min(one.start, start), Math.max(one.end, end), Math.max(highest, score)];
  }
  const foundBy = distinct(group.flatMap((span) => span.foundBy ?? []));
  return { ...one, ...(foundBy.length > 0 && { foundBy }), ...(highest < Infinity && { score: highest }) };
}
