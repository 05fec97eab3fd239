import { getOrCreate } from "../../core/collections.ts";
import type { Document } from "../../corpus/corpus.ts";
import { type Judgement, OUTCOMES } from "../../scoring/errors.ts";
import { fragmentsOf } from "../../text/entities.ts";
import { sentencesOf } from "../../text/sentences.ts";
import { byPosition, type Extent, type Span } from "../../text/spans.ts";
import type { DrillEvidence, Judged } from "./evidence.ts";

/** `uncovered` is a gold span of which some text lies in no prediction, whatever the label. */
export const KINDS = ["errors", "all", ...OUTCOMES, "uncovered"] as const;
export type SpanKind = (typeof KINDS)[number];

export interface SpanFilter {
  /** On either side of a pair. */
  label?: string;
  kind: SpanKind;
  /** A cell of the first model's confusion matrix, in place of the label and the kind. Null is "none". */
  cell?: { gold: string | null; predicted: string | null };
  /** Keeps only what one of two models has and the other has not. */
  differing?: boolean;
}

/** One sentence, or several that an entity runs across. */
export interface SentencePlace extends Extent {
  /** A position in `DrillEvidence.judged`. */
  document: number;
  /** Where the first span that passed the filter begins. */
  focus: number;
}

function isUncovered(gold: Span, { document: { text }, predicted }: Judged): boolean {
  return fragmentsOf(gold).some(({ start, end }) => {
    for (let at = start; at < end; at++) {
      if (/\S/.test(text[at]) && !predicted.some((span) => span.start <= at && at < span.end)) return true;
    }
    return false;
  });
}

function passes(judgement: Judgement, judged: Judged, { label, kind, cell }: SpanFilter): boolean {
  const { outcome, gold, predicted } = judgement;
  if (cell) return (gold?.label ?? null) === cell.gold && (predicted?.label ?? null) === cell.predicted;
  if (label !== undefined && gold?.label !== label && predicted?.label !== label) return false;
  if (kind === "uncovered") return gold !== undefined && outcome !== "correct" && isUncovered(gold, judged);
  return kind === "all" || (kind === "errors" ? outcome !== "correct" : outcome === kind);
}

export function countPassing({ judged }: DrillEvidence, filter: SpanFilter): number {
  let count = 0;
  for (const each of judged) for (const judgement of each.judgements) if (passes(judgement, each, filter)) count++;
  return count;
}

const identityOf = ({ gold, predicted }: Judgement): string =>
  JSON.stringify([gold, predicted].map((span) => span && [span.start, span.end, span.label]));

function passing(models: Judged[], filter: SpanFilter): Judgement[] {
  return (filter.cell ? models.slice(0, 1) : models).flatMap((own, side) => {
    const found = own.judgements.filter((judgement) => passes(judgement, own, filter));
    if (!filter.differing || models.length < 2 || !found.length) return found;
    const others = new Set(models[1 - side].judgements.map(identityOf));
    return found.filter((judgement) => !others.has(identityOf(judgement)));
  });
}

const sentenceExtents = new WeakMap<Document, Extent[]>();

function extentsOf(document: Document): Extent[] {
  return getOrCreate(sentenceExtents, document, () =>
    sentencesOf(document).map((tokens) => ({ start: tokens[0].start, end: tokens[tokens.length - 1].end })),
  );
}

/** The sentences in which something passes the filter, for one model or for either of two on the same documents. */
export function filterSentences(models: readonly DrillEvidence[], filter: SpanFilter): SentencePlace[] {
  return models[0].judged.flatMap(({ document: source }, document) => {
    const own = models.map(({ judged }) => judged[document]);
    const places: SentencePlace[] = [];
    let next = 0;
    for (const { start, end } of passing(own, filter).sort(byPosition)) {
      const sentences = extentsOf(source);
      while (sentences[next]?.end <= start) next++;
      let last = next;
      while (sentences[last + 1]?.start < end) last++;
      const from = Math.min(start, sentences[next]?.start ?? start);
      const to = Math.max(end, sentences[last]?.end ?? end);
      const previous = places.at(-1);
      if (previous && from < previous.end) previous.end = Math.max(previous.end, to);
      else places.push({ document, start: from, end: to, focus: start });
    }
    return places;
  });
}
